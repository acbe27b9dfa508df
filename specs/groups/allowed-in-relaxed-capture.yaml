group: allowed-in-relaxed-capture
summary: A call that touches no stream works during a relaxed capture, and adds nothing to it.

cases:
  during-relaxed-capture:
    tags: [capture]
    given:
      capturing: hipStreamCreate(_)
    steps:
      - hipStreamBeginCapture(capturing, hipStreamCaptureModeRelaxed)
      - call
      - check: hipGraphGetNodes(hipStreamEndCapture(capturing, _), null, out(0)) == 0
