group: graph-with-event-nodes
summary: A graph `g` that waits for `awaited`, copies `a` to `b` and records `recorded`, and a further event `e`.
tags: [graph, event]

params:
  event_flags: [hipEventDefault, hipEventDisableTiming]

given:
  s: hipStreamCreate(_)
  other: hipStreamCreate(_)
  a: buffer(device, 256)
  b: buffer(pinned, 300)
  awaited: hipEventCreate(_)
  recorded: hipEventCreate(_)
  e: hipEventCreateWithFlags(_, event_flags)
  g: hipGraphCreate(_, 0)
  waiter: hipGraphAddEventWaitNode(_, g, null, 0, awaited)
  copier: hipGraphAddMemcpyNode1D(_, g, [waiter], 1, b, a, 256, hipMemcpyDeviceToHost)
  recorder: hipGraphAddEventRecordNode(_, g, [copier], 1, recorded)

negative:
  null-event:
    args: {event: null}
    expect: hipErrorInvalidValue
