extends: base/async-copy.yaml  #=> passed
given:
  other: hipStreamCreateWithFlags(_, hipStreamNonBlocking)

cases:
  verify-waits-for-no-stream:
    steps:
      - delay(s, 20)
      - call
      - verify(b)  #=> failed by data
  nor-does-it-for-device-memory:
    params: {to: [device]}
    steps:
      - delay(s, 20)
      - call
      - verify(b)  #=> failed by data
  nor-for-a-blocking-stream:
    params: {to: [device]}
    given:
      s: hipStreamCreate(_)
    steps:
      - delay(s, 20)
      - call
      - verify(b)  #=> failed by data
  verify-after-a-wait:  #=> passed
    params: {to: [pinned, device, managed]}
    then:
      - hipStreamSynchronize(s)
      - verify(b)
  verify-catches-what-is-later-overwritten:
    steps:
      - hipMemset(b, 0, 128)
      - hipDeviceSynchronize()
      - verify(b)  #=> failed by data
      - call
  verify-through-a-pointer-into-the-buffer:
    steps:
      - hipMemset(b, 0, 128)
      - hipDeviceSynchronize()
      - call: {dst: b + 128, sizeBytes: 0}
      - verify(dst)  #=> failed by data
  verify-keeps-the-current-device:  #=> passed
    devices: 2
    steps:
      - hipSetDevice(dev[1])
      - verify(a)
      - check: hipGetDevice(_) == dev[1]
  a-write-is-now:  #=> failed by data
    summary: The copy is held, so it reads what is written later; the shadow follows the order of the steps.
    params: {from: [pinned], to: [device]}
    steps:
      - delay(s, 20)
      - call
      - write(a, 0, 128)
  a-missing-wait-between-streams:  #=> failed by data
    steps:
      - delay(other, 20)
      - launch(other, fill, a, 7, 64)
      - call
      - hipStreamSynchronize(s)
  the-same-with-its-wait:  #=> passed
    given:
      filled: hipEventCreate(_)
    steps:
      - delay(other, 5)
      - launch(other, fill, a, 7, 64)
      - hipEventRecord(filled, other)
      - hipStreamWaitEvent(s, filled, 0)
      - call
  delay-returns-at-once-and-holds-the-stream:  #=> passed
    steps:
      - delay(s, 500)
      - do: hipStreamQuery(s)
        expect: hipErrorNotReady
      - hipStreamQuery(other)
      - hipStreamSynchronize(s)
      - hipStreamQuery(s)
  event-times-see-a-delay:  #=> passed
    given:
      start: hipEventCreate(_)
      stop: hipEventCreate(_)
    steps:
      - hipEventRecord(start, s)
      - delay(s, 25)
      - hipEventRecord(stop, s)
      - hipEventSynchronize(stop)
      - check: hipEventElapsedTime(_, start, stop) >= 25
  delay-on-the-null-stream:  #=> passed
    before:
      - delay(null, 1)
  the-fill-kernel-writes-32-bits:  #=> passed
    steps:
      - launch(s, fill, a + 4, 0x01020304, 3)
      - effect: each(i, 12, fill(a + 4 + i, 4 - i % 4, 1))
  the-fill-kernel-really-runs:  #=> failed by data
    steps:
      - launch(s, fill, a, 1, 3)
      - effect: fill(a, 2, 3, 4)
  the-square-kernel-squares-each-byte:  #=> passed
    given:
      c: buffer(device, 256)
    steps:
      - launch(s, fill, a, 0x0310FF14, 2)
      - launch(s, square, c, a, 256)
      - effect: fill(c, 0x09000190, 2, 4)
  square-of-unspecified-bytes-is-unspecified:  #=> passed
    given:
      c: buffer(device, 256)
    steps:
      - do: hipMemsetAsync(a, 3, 64, s)
        effect: unspecified(a, 64)
      - launch(s, square, c, a, 256)
  host-fill:  #=> passed
    steps:
      - launch(s, host_fill, b + 8, 0x01020304, 3)
      - effect: fill(b + 8, 0x01020304, 3, 4)
  host-fill-is-in-stream-order:
    steps:
      - delay(s, 20)
      - launch(s, host_fill, b, 1, 8)
      - verify(b)  #=> failed by data
  a-host-function-and-a-callback:  #=> passed
    given:
      first: host_function(b, 1, 4)
      second: stream_callback(b + 16, 2, 4)
    steps:
      - do: hipLaunchHostFunc(s, first.function, first.data)
        effect: fill(b, 1, 4, 4)
      - do: hipStreamAddCallback(s, second.function, second.data, 0)
        effect: fill(b + 16, 2, 4, 4)
  their-effect-is-the-specs-to-state:  #=> failed by data
    given:
      work: host_function(b, 1, 4)
    steps:
      - hipLaunchHostFunc(s, work.function, work.data)
  verify-takes-a-list:
    steps:
      - hipMemset(b, 0, 8)
      - hipDeviceSynchronize()
      - verify([a, b])  #=> failed by data: `b`
  a-launch-may-have-an-expectation:  #=> failed by code
    steps:
      - do: launch(s, fill, a, 1, 1)
        expect: hipErrorInvalidValue
  a-kernel-past-its-buffer-is-not-launched:
    steps:
      - launch(s, fill, a, 1, 61 + hipGetDeviceCount(_))  #=> error by spec
  the-shadow-follows-steps-not-the-device:  #=> passed
    steps:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
      - call
      - check: hipStreamIsCapturing(s, _) == hipStreamCaptureStatusActive
      - hipGraphLaunch(hipGraphInstantiate(_, hipStreamEndCapture(s, _), null, null, 0), s)
  captured-work-that-never-runs:  #=> passed
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
  an-open-capture-is-ended:  #=> passed
    effect: []
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
  an-invalidated-capture-is-ended:  #=> passed
    steps:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
      - do: hipStreamSynchronize(s)
        expect: hipErrorStreamCaptureUnsupported
  a-captured-host-fill-runs-at-each-launch:  #=> passed
    steps:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
      - launch(s, host_fill, b, 9, 4)
      - let:
          graph: hipGraphInstantiate(_, hipStreamEndCapture(s, _), null, null, 0)
      - for: {i: 3}
        steps:
          - write(b, 0, 16)
          - do: hipGraphLaunch(graph, s)
            effect: fill(b, 9, 4, 4)
          - hipStreamSynchronize(s)
          - verify(b)
