name: threads-keep-state
summary: What HIP keeps for each thread is not touched by another that is alive at the same time.
tags: [threads]

given:
  changed: gate()
  seen: gate()

cases:
  last-error:
    summary: A thread's error is its own to read and to clear.
    tags: [error]
    steps:
      - thread:
          - do: hipSetDevice(-1)
            expect: hipErrorInvalidDevice
          - open(changed)
          - wait(seen)
          - do: hipGetLastError()
            expect: hipErrorInvalidDevice
        as: first
      - thread:
          - wait(changed)
          - hipPeekAtLastError()
          - do: hipEventCreateWithFlags(_, 0xff)
            expect: hipErrorInvalidValue
          - do: hipGetLastError()
            expect: hipErrorInvalidValue
          - open(seen)
        as: second
      - wait(seen)
      - hipGetLastError()
  current-device:
    tags: [device]
    devices: 2
    steps:
      - thread:
          - hipSetDevice(dev[1])
          - open(changed)
          - wait(seen)
          - check: hipGetDevice(_) == dev[1]
          - check: hipPointerGetAttributes(_, hipMalloc(_, 256)).device == dev[1]
        as: other
      - wait(changed)
      - check: hipGetDevice(_) == dev[0]
      - check: hipPointerGetAttributes(_, hipMalloc(_, 256)).device == dev[0]
      - hipSetDevice(dev[0])
      - open(seen)
  each-changes-its-device:
    tags: [device]
    devices: 2
    steps:
      - for: {i: 4}
        steps:
          - thread:
              - wait(changed)
              - for: {round: 6}
                steps:
                  - let:
                      home: dev[(i + round) % 2]
                  - hipSetDevice(home)
                  - check: hipGetDevice(_) == home
                  - check: hipPointerGetAttributes(_, hipMalloc(_, 256)).device == home
            as: workers
      - open(changed)
  no-device-set:
    summary: A new thread is on device 0, whichever is current on the thread that starts it, and can work there at once.
    tags: [device]
    devices: all
    params:
      first_call: {ask: 0, allocate: 1, make-a-stream: 2, wait: 3}
    requires: min(dev) == 0
    steps:
      - hipSetDevice(max(dev))
      - for: {i: 4}
        steps:
          - thread:
              - wait(changed)
              - if: first_call > 0
                steps:
                  - hipMalloc(_, 256) if first_call == 1 else hipStreamCreate(_) if first_call == 2 else
                    hipDeviceSynchronize()
              - check: hipGetDevice(_) == 0
              - check: hipPointerGetAttributes(_, hipMalloc(_, 256)).device == 0
            as: workers
            device: null
      - open(changed)
  first-calls-of-a-process:
    summary: The runtime starts once, though several threads make its first call, and each of them can use it at once.
    tags: [device]
    isolate: cold
    devices: all
    requires: min(dev) == 0
    steps:
      - for: {i: 4}
        steps:
          - thread:
              - wait(changed)
              - hipGetDeviceCount(_) if i == 0 else hipMalloc(_, 256) if i == 1 else hipStreamCreate(_) if i == 2 else
                hipEventCreate(_)
              - check: hipGetDevice(_) == 0 and hipGetDeviceCount(_) == device_count
              - hipStreamSynchronize(hipStreamCreate(_))
            as: workers
            device: null
      - open(changed)
  capture-mode:
    tags: [capture]
    steps:
      - thread:
          - hipThreadExchangeStreamCaptureMode(out(hipStreamCaptureModeRelaxed))
          - open(changed)
          - wait(seen)
          - check: hipThreadExchangeStreamCaptureMode(out(hipStreamCaptureModeGlobal)) == hipStreamCaptureModeRelaxed
        as: first
      - thread:
          - wait(changed)
          - check: hipThreadExchangeStreamCaptureMode(out(hipStreamCaptureModeThreadLocal)) == hipStreamCaptureModeGlobal
          - open(seen)
        as: second
  per-thread-stream:
    summary: One thread's per-thread stream is being captured, and that of another is not.
    tags: [stream, capture]
    steps:
      - thread:
          - hipStreamBeginCapture(hipStreamPerThread, hipStreamCaptureModeRelaxed)
          - open(changed)
          - wait(seen)
          - hipStreamEndCapture(hipStreamPerThread, _)
        as: first
      - thread:
          - wait(changed)
          - check: hipStreamIsCapturing(hipStreamPerThread, _) == hipStreamCaptureStatusNone
          - open(seen)
        as: second
