api: hipGraphExecEventRecordNodeSetEvent
summary: Changes the event that a node of an executable graph records, and leaves the graph's.
include:
  - on-each-device
  - graph-with-event-nodes: {waits: false, node: hNode, launched: exec}
  - harmless-during-capture

given:
  exec: hipGraphInstantiate(_, g, null, null, 0)

args:
  event: e
  hGraphExec: exec
  hNode: recorder

effect: copy(b, a, 256)

then:
  - check: hipGraphEventRecordNodeGetEvent(recorder, _) == recorded
  - delay(s, 2)
  - hipGraphLaunch(exec, s)
  - hipEventSynchronize(e)
  - verify(b)

cases:
  event-of-another-device:
    devices: 2
    given:
      e: on(dev[1], hipEventCreate(_))
    effect: []
    then: []

negative:
  null-executable:
    args: {hGraphExec: null}
    expect: hipErrorInvalidValue
  null-node:
    args: {hNode: null}
    expect: hipErrorInvalidValue
  wait-node:
    args: {hNode: waiter}
    expect: hipErrorInvalidValue
  node-added-later:
    args:
      hNode: hipGraphAddEventRecordNode(_, g, null, 0, recorded)
    expect: hipErrorInvalidValue
