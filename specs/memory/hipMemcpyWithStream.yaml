api: hipMemcpyWithStream
summary: Copies a run of bytes in a stream, and waits for it.
tags: [memory]

params:
  from: every-memory
  to: every-memory
  bytes: [1000, 1, 65537]
where:  # memory from a pool or a mapping meets only device and pageable memory
  - to == device or to == pageable or from != pooled and from != mapped and from != seamed
  - from == device or from == pageable or to != pooled and to != mapped and to != seamed

given:
  s: hipStreamCreate(_)
  spare: 32  # bytes after the run, in which a copy that goes too far shows
  a: buffer(from, bytes + spare)
  b: buffer(to, bytes + spare)
  # For `kind`, managed memory counts as device memory.
  from_host: from == pageable or from == pinned or from == registered
  to_host: to == pageable or to == pinned or to == registered

args:
  dst: b
  src: a
  sizeBytes: bytes
  kind: (hipMemcpyHostToHost if to_host else hipMemcpyHostToDevice) if from_host else
        (hipMemcpyDeviceToHost if to_host else hipMemcpyDeviceToDevice)
  stream: s

effect: copy(dst, src, sizeBytes)

include:
  - on-each-device
  - from-threads
  - linear-copy-cases
  - copy-kind-cases
  - host-source-cases: {reusable: [pageable, pinned]}
  - stream-order: {filled_earlier: a}
  - complete-on-return: {params: {from: [device, pageable, pinned], to: [pinned, pageable]}}
  - waits-its-turn: {params: {from: [device, pinned], to: [device, pinned, pageable]}}
  - refuses-destroyed-stream

cases:
  complete-on-device:
    summary: The call also waits for a copy that ends on the device.
    params: {from: [device, pageable, pinned]}
    before:
      - delay(s, 300 if amd and not sim else 2)  # long enough for the bug to show on a loaded machine
    then:
      - verify(b)
    bugs:
      - id: amd-copy-with-stream-returns-early
        when: from == device

negative:
  during-capture:
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    expect: hipErrorStreamCaptureUnsupported
    bugs: [amd-copy-with-stream-is-captured]
