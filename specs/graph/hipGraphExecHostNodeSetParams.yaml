api: hipGraphExecHostNodeSetParams
summary: Changes the call that a host node of an executable graph makes.
include:
  - on-each-device
  - changes-an-executable-node
  - changes-a-working-node:
      varied:
        call:
          pNodeParams.userData: host_function(b, round, 3).data
        effect: fill(b, round, 3, 4)
      launched: exec
  - harmless-during-capture
omit: [changed-while-disabled]

given:
  old: buffer(pageable, 16)
  b: buffer(pageable, 16)
  # The host function gets these through untyped pointers, so the effect takes them from here too.
  filling: {dst: b, value: 0xC1D2E3F4, words: 3}
  old_work: host_function(old, 0x11111111, 4)
  work: host_function(filling.dst, filling.value, filling.words)
  host_call: {fn: old_work.function, userData: old_work.data}
  n: hipGraphAddHostNode(_, g, null, 0, host_call)

args:
  hGraphExec: exec
  node: n
  pNodeParams: {fn: work.function, userData: work.data}

effect: fill(filling.dst, filling.value, filling.words, 4)

cases:
  launch-under-way:
    given:
      barrier: gate()
    before:
      - hold(s, barrier)
      - hipGraphLaunch(exec, s)
    after:
      - open(barrier)
    bugs: [amd-host-node-change-reaches-queued-launch]
  keeps-its-place:
    given:
      b: buffer(pinned, 16)

negative:
  null-parameters:
    args: {pNodeParams: null}
    expect: hipErrorInvalidValue
  null-function:
    args: {pNodeParams.fn: null}
    expect: hipErrorInvalidValue
  node-added-later:
    args:
      node: hipGraphAddHostNode(_, g, null, 0, host_call)
    expect: hipErrorInvalidValue
  node-of-another-type:
    before:
      - let:
          n: hipGraphAddEmptyNode(_, g, [n], 1)
          exec: hipGraphInstantiate(_, g, null, null, 0)
    expect: hipErrorInvalidValue
    bugs:
      - id: amd-node-type-unchecked
        when: not since(6, 4)
