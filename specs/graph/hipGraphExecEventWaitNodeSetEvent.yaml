api: hipGraphExecEventWaitNodeSetEvent
summary: Changes the event that a node of an executable graph waits for, and leaves the graph's.
include:
  - on-each-device
  - graph-with-event-nodes: {waits: true, node: hNode, launched: exec}
  - harmless-during-capture

given:
  exec: hipGraphInstantiate(_, g, null, null, 0)

args:
  event: e
  hGraphExec: exec
  hNode: waiter

effect:
  - fill(a, 0x5A, 256)
  - copy(b, a, 256)

then:
  - check: hipGraphEventWaitNodeGetEvent(waiter, _) == awaited
  - delay(other, 2)
  - hipMemsetAsync(a, 0x5A, 256, other)
  - hipEventRecord(e, other)
  - hipGraphLaunch(exec, s)

negative:
  null-executable:
    args: {hGraphExec: null}
    expect: hipErrorInvalidValue
  null-node:
    args: {hNode: null}
    expect: hipErrorInvalidValue
  record-node:
    args: {hNode: recorder}
    expect: hipErrorInvalidValue
  node-added-later:
    args:
      hNode: hipGraphAddEventWaitNode(_, g, null, 0, awaited)
    expect: hipErrorInvalidValue
