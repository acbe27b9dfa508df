api: hipGraphEventWaitNodeGetEvent
summary: Gives the event that a node waits for.
tags: [event]

params:
  event_flags: [hipEventDefault, hipEventDisableTiming]

given:
  e: hipEventCreateWithFlags(_, event_flags)
  n: hipGraphAddEventWaitNode(_, g, null, 0, e)
  opposite: hipGraphAddEventRecordNode(_, g, null, 0, e)

args:
  node: n
  event_out: _

then: &checks
  - check: event_out == e

include:
  - on-each-device
  - reads-a-node
  - harmless-during-capture
  - repeatable: {checks: *checks}

negative:
  null-event:
    args: {event_out: null}
    expect: hipErrorInvalidValue
  opposite-event-node:
    args: {node: opposite}
    expect: hipErrorInvalidValue
    after:
      - check: untouched(event_out)
  fill-node:
    args:
      node: "hipGraphAddMemsetNode(_, g, null, 0, {dst: buffer(device, 4), elementSize: 1, width: 4, height: 1})"
    expect: hipErrorInvalidValue
