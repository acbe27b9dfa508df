group: beside-a-blocking-capture
summary: A call in an idle stream `s`, while a blocking stream is being captured in a mode that allows or forbids it.
takes:
  - refusal     # what a forbidden call answers
  - bugs: []    # those of the calls that are allowed

cases:
  beside-a-blocking-capture:
    tags: [capture]
    params:
      rule:
        relaxed-capture: {capture: hipStreamCaptureModeRelaxed, thread: hipStreamCaptureModeGlobal, own: true}
        relaxed-thread: {capture: hipStreamCaptureModeGlobal, thread: hipStreamCaptureModeRelaxed, own: true}
        local-capture-elsewhere:
          {capture: hipStreamCaptureModeThreadLocal, thread: hipStreamCaptureModeGlobal, own: false}
        local-thread: {capture: hipStreamCaptureModeGlobal, thread: hipStreamCaptureModeThreadLocal, own: false}
    given: &streams
      s: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
      capturing: hipStreamCreate(_)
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
    bugs: $bugs

negative:
  forbidden-by-blocking-capture:
    tags: [capture]
    given: *streams
    before:
      - hipStreamBeginCapture(capturing, hipStreamCaptureModeGlobal)
    expect: $refusal
    then: []
