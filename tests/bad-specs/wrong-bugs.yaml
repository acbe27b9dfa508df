api: hipMemset
given:
  b: buffer(device, 64)
args: {dst: b, value: 7, sizeBytes: 1}
effect: fill(dst, value, sizeBytes)
cases:
  misspelled:
    bugs: [amd-unmap-twise]  #~ error: no built-in bug `amd-unmap-twise` | did you mean `amd-unmap-twice`
  of-my-own:
    bugs: ticket-4711  #~ error: no built-in bug `ticket-4711` | under `known`
  id-as-a-key:
    bugs:
      - amd-unmap-twice: {fails: data}  #~ error: has no `id` | - id: ID
  with-a-reason:
    bugs:
      - id: amd-unmap-twice
        why: It crashes.  #~ error: unknown key `why` | `id`, `when`, `fails`
  no-failure:
    bugs:
      - id: amd-unmap-twice
        fails: []  #~ error: lists no way to fail
  unknown-param:
    bugs:
      - id: amd-unmap-twice
        when: rows > 1  #~ error: rows
  nothing:
    bugs: [[amd-unmap-twice]]  #~ error: a bug's id must be a line of text
