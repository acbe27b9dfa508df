api: hipStreamAddCallback
summary: Calls a function on the host, once, with the status of the stream's earlier work.
include: [on-each-device, from-threads, every-stream, queues-host-work, refuses-destroyed-stream, harmless-during-capture]
omit: [from-another-device]

given:
  work: stream_callback(h, 0x11223344, 32)

args:
  stream: s
  userData: work.data
  callback: work.function
  flags: 0

effect: fill(h, 0x11223344, 32, 4)

cases:
  in-order:
    summary: Each callback gets its own data, and overwrites a part of what the one before it wrote.
    steps:
      - for: {i: 16}
        steps:
          - call:
              userData: stream_callback(h, i, 64 - i).data
            effect: fill(h, i, 64 - i, 4)
  null-data:
    summary: The data is the caller's own business. With none, this callback does nothing.
    args: {userData: null}
    effect: []
  from-another-device:
    devices: 2
    before:
      - hipSetDevice(dev[1])

negative:
  null-callback:
    args: {callback: null}
    expect: hipErrorInvalidValue
  reserved-flags:
    params: {bits: [1, UINT_MAX]}
    args: {flags: bits}
    expect: hipErrorInvalidValue
  capturing:
    summary: No node stands for a callback.
    params:
      mode: [hipStreamCaptureModeGlobal, hipStreamCaptureModeRelaxed]
    before:
      - hipStreamBeginCapture(s, mode)
    expect: hipErrorStreamCaptureUnsupported
    then: []
    bugs: [amd-callback-ignores-capture]
  null-stream-beside-capture:
    then: []
    after:
      - check: hipStreamIsCapturing(other, _) == hipStreamCaptureStatusInvalidated
    bugs: [amd-callback-ignores-capture]
