group: in-each-capture
summary: For one case. The call is made while `s` is in a capture, of each mode and kind, which gives `graph`.
tags: [capture]

params:
  capture:
    global: {mode: hipStreamCaptureModeGlobal, kind: 0, joined: false}
    thread-local: {mode: hipStreamCaptureModeThreadLocal, kind: 1, joined: false}
    relaxed: {mode: hipStreamCaptureModeRelaxed, kind: 2, joined: false}
    per-thread: {mode: hipStreamCaptureModeGlobal, kind: 3, joined: false}
    joined: {mode: hipStreamCaptureModeGlobal, kind: 1, joined: true}
    joined-per-thread: {mode: hipStreamCaptureModeRelaxed, kind: 3, joined: true}

given:
  s: hipStreamCreate(_) if capture.kind == 0 else
     hipStreamCreateWithFlags(_, hipStreamNonBlocking) if capture.kind == 1 else
     hipStreamCreateWithPriority(_, hipStreamDefault, INT_MIN) if capture.kind == 2 else hipStreamPerThread
  origin: hipStreamCreate(_) if capture.joined else s
  link: hipEventCreateWithFlags(_, hipEventDisableTiming)

steps:
  - hipStreamBeginCapture(origin, capture.mode)
  - if: capture.joined
    steps:
      - hipEventRecord(link, origin)
      - hipStreamWaitEvent(s, link, 0)
  - call
  - if: capture.joined
    steps:
      - hipEventRecord(link, s)
      - hipStreamWaitEvent(origin, link, 0)
  - let:
      graph: hipStreamEndCapture(origin, _)
