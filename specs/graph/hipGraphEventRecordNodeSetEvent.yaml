api: hipGraphEventRecordNodeSetEvent
summary: Changes the event that a node records.
include:
  - on-each-device
  - graph-with-event-nodes: {waits: false}
  - harmless-during-capture

args:
  event: e
  node: recorder

effect: copy(b, a, 256)

then:
  - check: hipGraphEventRecordNodeGetEvent(recorder, _) == e
  - let:
      exec: hipGraphInstantiate(_, g, null, null, 0)
  - delay(s, 2)
  - hipGraphLaunch(exec, s)
  - hipEventSynchronize(e)
  - verify(b)

cases:
  reaches-an-executable-by-update:
    before:
      - let:
          exec: hipGraphInstantiate(_, g, null, null, 0)
    then:
      - hipGraphExecUpdate(exec, g, _, _)
      - delay(s, 2)
      - hipGraphLaunch(exec, s)
      - hipEventSynchronize(e)
      - verify(b)

negative:
  null-node:
    args: {node: null}
    expect: hipErrorInvalidValue
  wait-node:
    args: {node: waiter}
    expect: hipErrorInvalidValue
    after:
      - check: hipGraphEventWaitNodeGetEvent(waiter, _) == awaited
  memcpy-node:
    args: {node: copier}
    expect: hipErrorInvalidValue
