api: hipMemcpyWithStream
summary: Copies a run of bytes in a stream, and waits for it.
extends: hipMemcpyAsync.yaml
omit: [captured, invalidated-capture, large, unaligned]

params:
  from: [device, pageable, pinned]
  to: [device, pageable, pinned]

cases:
  complete-on-return:
    params: {from: all, to: [pinned, pageable]}
    before:
      - delay(s, 2)
    then:
      - verify(b)
  source-reused-at-once:
    summary: The host may overwrite its source as soon as the call returns.
    params: {from: [pageable, pinned]}

negative:
  during-capture:
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    expect: hipErrorStreamCaptureUnsupported
    bugs: [amd-copy-with-stream-is-captured]
