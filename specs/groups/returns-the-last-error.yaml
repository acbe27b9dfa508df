group: returns-the-last-error
summary: What holds for the functions that return the thread's last error.
takes:
  - kept  # whether reading the error leaves it there

tags: [error]

params:
  fault: [hipErrorInvalidValue, hipErrorInvalidDevice, hipErrorInvalidHandle, hipErrorInvalidMemcpyDirection,
          hipErrorOutOfMemory, hipErrorIllegalState]

given:
  s: hipStreamCreate(_)
  d: buffer(device, 64)

setup:
  - do: hipMalloc(null, 64) if fault == hipErrorInvalidValue else
        hipSetDevice(-1) if fault == hipErrorInvalidDevice else
        hipEventRecord(null, s) if fault == hipErrorInvalidHandle else
        hipMemcpy2D(d, 8, d + 32, 8, 8, 1, 99) if fault == hipErrorInvalidMemcpyDirection else
        hipMalloc(_, SIZE_MAX) if fault == hipErrorOutOfMemory else
        hipStreamEndCapture(s, _)
    expect: fault

steps:
  - call: {}
    expect: fault
  - call: {}
    expect: fault if $kept else hipSuccess

cases:
  no-error:
    setup: []
    steps: [call]
  latest-wins:
    before:
      - do: hipSetDevice(-1)
        expect: hipErrorInvalidDevice
    steps:
      - call: {}
        expect: hipErrorInvalidDevice
  after-a-success:
    summary: Before HIP 7, any successful call cleared the error.
    before:
      - hipStreamSynchronize(s)
    steps:
      - call: {}
        expect:
          amd and not since(7, 0): hipSuccess
          default: fault
  after-not-ready:
    summary: An answer of "not ready" is no error, except before HIP 7.
    setup:
      - delay(s, 3)
      - do: hipStreamQuery(s)
        expect: [hipErrorNotReady, hipSuccess]
    steps:
      - call: {}
        expect:
          amd and not since(7, 0): [hipErrorNotReady, hipSuccess]
          default: hipSuccess
  unseen-by-another-thread:
    steps:
      - thread: [call]
      - call: {}
        expect: fault
  error-of-another-thread:
    setup: []
    steps:
      - thread:
          - do: hipSetDevice(-1)
            expect: hipErrorInvalidDevice
      - call
  after-asking-its-name:
    before:
      - hipGetErrorName(fault)
      - hipGetErrorString(fault)
  from-event-creation:
    setup:
      - do: hipEventCreate(null)
        expect: fault
    bugs:
      - id: amd-early-refusal-not-recorded
        fails: hipSuccess
  from-forbidden-synchronization:
    requires:
      - since(6, 2) # Older releases of HIP allow it.
    setup:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
      - do: hipDeviceSynchronize()
        expect: hipErrorStreamCaptureUnsupported
    steps:
      - call: {}
        expect: hipErrorStreamCaptureUnsupported
    bugs:
      - id: amd-capture-refusal-not-recorded
        fails: hipSuccess
  many-rounds:
    setup: []
    steps:
      - for: {round: 20}
        steps:
          - do: hipSetDevice(-1) if round % 2 == 0 else hipEventRecord(null, s)
            expect: hipErrorInvalidDevice if round % 2 == 0 else hipErrorInvalidHandle
          - call: {}
            expect: hipErrorInvalidDevice if round % 2 == 0 else hipErrorInvalidHandle
  on-second-device:
    devices: 2
    setup:
      - hipSetDevice(dev[1])
      - do: hipMalloc(null, 64)
        expect: fault
  during-capture:
    summary: Reading the error does not spoil a capture.
    setup:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
      - do: hipSetDevice(-1)
        expect: hipErrorInvalidDevice
    steps:
      - call: {}
        expect: hipErrorInvalidDevice
      - hipStreamEndCapture(s, _)
