api: hipStreamSynchronize
summary: Waits until all the work in a stream is done.
include: [every-stream, refuses-destroyed-stream]
tags: [stream]

given:
  h: buffer(pinned, 256)
  other: hipStreamCreate(_)

setup:
  - delay(s, 2)
  - launch(s, host_fill, h, 0x11223344, 64)

args:
  stream: s

then:
  - verify(h)
  - hipStreamQuery(stream)

cases:
  idle:
    setup: []
  after-copy:
    params: {to: [pinned, registered]}
    given:
      h: buffer(to, 64KiB)
      d: buffer(device, 64KiB)
    setup:
      - delay(s, 2)
      - do: hipMemcpyAsync(h, d, 64KiB, hipMemcpyDeviceToHost, s)
        effect: copy(h, d, 64KiB)
  after-kernel:
    requires: [kernels]
    setup:
      - delay(s, 2)
      - launch(s, fill, h, 0x11223344, 64)
  covers-blocking-streams:
    summary: Waiting for the null stream also waits for the device's blocking streams.
    params: {queue: [null-stream, legacy]}
    # The delay is long where AMD has a bug, so that it shows every time.
    setup:
      - delay(other, 150 if queue.legacy and amd and not sim else 3)
      - launch(other, host_fill, h, 0x11223344, 64)
    bugs:
      - id: amd-legacy-stream-synchronize
        when: queue.legacy
  covers-awaited-events:
    given:
      e: hipEventCreate(_)
    setup:
      - delay(other, 3)
      - launch(other, host_fill, h, 0x11223344, 64)
      - hipEventRecord(e, other)
      - hipStreamWaitEvent(s, e, 0)
  from-another-thread:
    steps:
      - thread: [call]
  from-another-device:
    devices: 2
    before:
      - hipSetDevice(dev[1])
  beside-relaxed-capture:
    before:
      - hipStreamBeginCapture(other, hipStreamCaptureModeRelaxed)
    after:
      - hipStreamEndCapture(other, _)

negative:
  capturing:
    params:
      mode: [hipStreamCaptureModeGlobal, hipStreamCaptureModeThreadLocal, hipStreamCaptureModeRelaxed]
    before:
      - hipStreamBeginCapture(s, mode)
    expect: hipErrorStreamCaptureUnsupported
    after:
      - check: hipStreamIsCapturing(s, _) == hipStreamCaptureStatusInvalidated
  beside-strict-capture:
    params:
      mode: [hipStreamCaptureModeGlobal, hipStreamCaptureModeThreadLocal]
    before:
      - hipStreamBeginCapture(other, mode)
    expect: hipErrorStreamCaptureUnsupported
    after:
      - check: hipStreamIsCapturing(other, _) == hipStreamCaptureStatusInvalidated
  null-stream-beside-capture:
    summary: CUDA refuses to wait for the null stream while a blocking stream is captured. AMD waits.
    params: {queue: [null-stream]}
    before:
      - hipStreamBeginCapture(other, hipStreamCaptureModeRelaxed)
    expect: {nvidia: hipErrorStreamCaptureImplicit, default: hipSuccess}
    then: []
