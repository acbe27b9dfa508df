group: unsafe-during-capture
summary: A call that a graph cannot record is forbidden or allowed by the modes of the capture and of the thread.
takes:
  - refusal: hipErrorStreamCaptureUnsupported  # what a forbidden call answers

cases:
  beside-a-capture:
    summary: The call is allowed, and the capture goes on.
    tags: [capture]
    params:
      rule:
        relaxed-capture: {capture: hipStreamCaptureModeRelaxed, thread: hipStreamCaptureModeGlobal, own: true}
        relaxed-thread: {capture: hipStreamCaptureModeGlobal, thread: hipStreamCaptureModeRelaxed, own: true}
        local-capture-elsewhere:
          {capture: hipStreamCaptureModeThreadLocal, thread: hipStreamCaptureModeGlobal, own: false}
        local-thread: {capture: hipStreamCaptureModeGlobal, thread: hipStreamCaptureModeThreadLocal, own: false}
    given:
      capturing: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
    steps:
      # A mode that is set on the worker's own thread would cost a new process.
      - thread:
          - hipStreamBeginCapture(capturing, rule.capture)
          - if: rule.own
            steps: &in-mode
              - hipThreadExchangeStreamCaptureMode(out(rule.thread))
              - call
              - hipThreadExchangeStreamCaptureMode(out(hipStreamCaptureModeGlobal))
          - if: not rule.own
            steps:
              - thread: *in-mode
          - check: hipGraphGetNodes(hipStreamEndCapture(capturing, _), null, out(0)) == 0

negative:
  forbidden-by-capture:
    tags: [capture]
    params:
      rule:
        local-capture: {capture: hipStreamCaptureModeThreadLocal, own: true}
        global-capture-elsewhere: {capture: hipStreamCaptureModeGlobal, own: false}
    given:
      capturing: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
    before:
      - hipStreamBeginCapture(capturing, rule.capture)
    steps:
      - if: rule.own
        steps: [call]
      - if: not rule.own
        steps:
          - thread: [call]
    expect: $refusal
    then: []
    after:
      - check: returned == hipSuccess or hipStreamIsCapturing(capturing, _) == hipStreamCaptureStatusInvalidated
