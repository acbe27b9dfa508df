group: every-capture-mode
summary: Each mode of capture as `how`, with two streams `s` and `other`, an event `e` and a buffer `d`.
tags: [capture]

params:
  how:
    global: hipStreamCaptureModeGlobal
    thread-local: hipStreamCaptureModeThreadLocal
    relaxed: hipStreamCaptureModeRelaxed

given:
  s: hipStreamCreate(_)
  other: hipStreamCreate(_)
  e: hipEventCreateWithFlags(_, hipEventDisableTiming)
  d: buffer(device, 256)
