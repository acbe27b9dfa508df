api: hipGraphEventWaitNodeSetEvent
summary: Changes the event that a node waits for.
include:
  - on-each-device
  - graph-with-event-nodes: {waits: true}
  - harmless-during-capture

args:
  event: e
  node: waiter

effect:
  - fill(a, 0x5A, 256)
  - copy(b, a, 256)

then:
  - check: hipGraphEventWaitNodeGetEvent(waiter, _) == e
  - let:
      exec: hipGraphInstantiate(_, g, null, null, 0)
  - delay(other, 2)
  - hipMemsetAsync(a, 0x5A, 256, other)
  - hipEventRecord(e, other)
  - hipGraphLaunch(exec, s)

cases:
  reaches-an-executable-by-update:
    before:
      - let:
          exec: hipGraphInstantiate(_, g, null, null, 0)
    then:
      - hipGraphExecUpdate(exec, g, _, _)
      - delay(other, 2)
      - hipMemsetAsync(a, 0x5A, 256, other)
      - hipEventRecord(e, other)
      - hipGraphLaunch(exec, s)

negative:
  null-node:
    args: {node: null}
    expect: hipErrorInvalidValue
  record-node:
    args: {node: recorder}
    expect: hipErrorInvalidValue
    after:
      - check: hipGraphEventRecordNodeGetEvent(recorder, _) == recorded
  memcpy-node:
    args: {node: copier}
    expect: hipErrorInvalidValue
