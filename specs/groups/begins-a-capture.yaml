group: begins-a-capture
summary: What the `mode` of a new capture forbids, and that ending the capture allows it again.
takes:
  - stream: s  # the name, in `given`, of the stream that is captured

cases:
  what-the-mode-forbids:
    summary: Only the relaxed mode lets this thread allocate, and only the global mode stops other threads.
    params:
      how:
        global: hipStreamCaptureModeGlobal
        thread-local: hipStreamCaptureModeThreadLocal
        relaxed: hipStreamCaptureModeRelaxed
      elsewhere: [false, true]
    given:
      forbidden: how == hipStreamCaptureModeGlobal or how == hipStreamCaptureModeThreadLocal and not elsewhere
    args: {mode: how}
    then:
      - if: elsewhere
        steps:
          - thread: &allocates
              - do: hipMalloc(_, 64)
                expect: {forbidden: hipErrorStreamCaptureUnsupported, default: hipSuccess}
      - if: not elsewhere
        steps: *allocates
      - check: (hipStreamIsCapturing($stream, _) == hipStreamCaptureStatusInvalidated) == forbidden
      - do: hipStreamEndCapture($stream, _)
        expect: {forbidden: hipErrorStreamCaptureInvalidated, default: hipSuccess}
      - hipMalloc(_, 64)
      - hipDeviceSynchronize()
