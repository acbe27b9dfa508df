extends: every-mode.yaml
api: hipThreadExchangeStreamCaptureMode
summary: Swaps the calling thread's mode, which decides whose captures forbid it to make unsafe calls.

args:
  mode: out(how)

# Each case works on a new thread, whose mode ends with it.
steps:
  - thread:
      - call
      - check: mode == hipStreamCaptureModeGlobal
      - check: hipThreadExchangeStreamCaptureMode(out(hipStreamCaptureModeGlobal)) == how

cases:
  not-inherited:
    params: {how: [relaxed]}
    steps:
      - thread:
          - call
          - thread:
              - call
              - check: mode == hipStreamCaptureModeGlobal
  own-capture:
    summary: A thread may allocate during its own capture if either of them is relaxed.
    params:
      how: all
      begun: &modes
        global: hipStreamCaptureModeGlobal
        thread-local: hipStreamCaptureModeThreadLocal
        relaxed: hipStreamCaptureModeRelaxed
    given:
      allowed: how == hipStreamCaptureModeRelaxed or begun == hipStreamCaptureModeRelaxed
    steps:
      - thread:
          - call
          - hipStreamBeginCapture(s, begun)
          - do: hipMalloc(_, 64)
            expect: {allowed: hipSuccess, default: hipErrorStreamCaptureUnsupported}
          - do: hipStreamEndCapture(s, _)
            expect: {allowed: hipSuccess, default: hipErrorStreamCaptureInvalidated}
      - hipStreamDestroy(s)
  capture-of-another-thread:
    summary: Another thread's capture forbids allocating only if both it and this thread are global.
    params:
      how: all
      begun: *modes
    given:
      allowed: how != hipStreamCaptureModeGlobal or begun != hipStreamCaptureModeGlobal
    steps:
      - hipStreamBeginCapture(s, begun)
      - thread:
          - call
          - do: hipMalloc(_, 64)
            expect: {allowed: hipSuccess, default: hipErrorStreamCaptureUnsupported}
      - check: (hipStreamIsCapturing(s, _) == hipStreamCaptureStatusActive) == allowed
  wait-beside-capture-of-another-thread:
    summary: The same rule holds for waiting for a stream outside the capture.
    params: {how: all}
    steps:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
      - thread:
          - call
          - do: hipStreamSynchronize(other)
            expect:
              how == hipStreamCaptureModeGlobal: hipErrorStreamCaptureUnsupported
              default: hipSuccess
    known:
      amd and not since(7, 2) and how == hipStreamCaptureModeThreadLocal:
        fails: hipErrorStreamCaptureUnsupported
        why: HIP treats a thread-local thread as a global one here (6.3.3, 6.4.3).
  swapped-back:
    summary: A library relaxes the mode around its own allocation, and the capture is strict again afterwards.
    params: {how: [relaxed]}
    steps:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
      - thread:
          - call
          - hipMalloc(_, 64)
          - let: {earlier: mode}
          - call:
              mode: out(earlier)
          - do: hipMalloc(_, 64)
            expect: hipErrorStreamCaptureUnsupported

negative:
  null-mode:
    args: {mode: null}
    steps:
      - thread: [call]
    expect: hipErrorInvalidValue
    known:
      nvidia:
        fails: crash
        why: CUDA 13.0 reads through the null pointer.
  unknown-mode:
    params: {number: [3, INT_MAX]}
    args:
      mode: out(number)
    steps:
      - thread:
          - call
          - check: hipThreadExchangeStreamCaptureMode(out(hipStreamCaptureModeGlobal)) == hipStreamCaptureModeGlobal
    expect: hipErrorInvalidValue
    known:
      nvidia:
        fails: hipSuccess
        why: CUDA 13.0 takes any number as a mode, though it documents a refusal.
