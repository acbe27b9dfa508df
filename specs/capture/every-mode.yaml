# A base for the capture calls: `how` is each mode in turn, and the global one in named cases.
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
