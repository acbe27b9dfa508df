group: harmless-during-capture
summary: A call that touches no stream works during the strictest capture, and adds nothing to it.

cases:
  beside-a-capture:
    tags: [capture]
    given:
      capturing: hipStreamCreate(_)
    steps:
      - hipStreamBeginCapture(capturing, hipStreamCaptureModeGlobal)
      - call
      - check: hipGraphGetNodes(hipStreamEndCapture(capturing, _), null, out(0)) == 0
