api: hipGraphAddEventWaitNode
summary: Adds a node that holds its dependents until an event has happened.
include:
  - on-each-device
  - adds-a-node: {type: hipGraphNodeTypeWaitEvent}
  - orders-its-neighbours
  - harmless-during-capture
tags: [event]

params:
  event_flags: [hipEventDefault, hipEventDisableTiming, hipEventBlockingSync]

given:
  e: hipEventCreateWithFlags(_, event_flags)

args:
  pGraphNode: _
  graph: g
  pDependencies: null
  numDependencies: 0
  event: e

# An event that was never recorded holds nothing up.
then:
  - check: hipGraphNodeGetType(pGraphNode, _) == hipGraphNodeTypeWaitEvent
  - check: hipGraphEventWaitNodeGetEvent(pGraphNode, _) == e
  - hipGraphLaunch(hipGraphInstantiate(_, g, null, null, 0), s)
  - hipStreamSynchronize(s)

cases:
  waits-for-a-stream:
    summary: The record that counts is the last before the launch, though the graph was instantiated earlier.
    params: {event_flags: all}
    given:
      a: buffer(device, 256)
      b: buffer(device, 256)
      other: hipStreamCreate(_)
    then:
      - hipGraphAddMemcpyNode1D(_, g, [pGraphNode], 1, b, a, 256, hipMemcpyDeviceToDevice)
      - let:
          exec: hipGraphInstantiate(_, g, null, null, 0)
      - delay(other, 3)
      - do: hipMemsetAsync(a, 0x5A, 256, other)
        effect: fill(a, 0x5A, 256)
      - hipEventRecord(e, other)
      - do: hipGraphLaunch(exec, s)
        effect: copy(b, a, 256)

  waits-for-a-graph:
    given:
      a: buffer(device, 256)
      b: buffer(device, 256)
      other: hipStreamCreate(_)
      producer: hipGraphCreate(_, 0)
      paint: {dst: a, value: 0x5A, elementSize: 1, width: 256, height: 1}
    then:
      - hipGraphAddEventRecordNode(_, producer, [hipGraphAddMemsetNode(_, producer, null, 0, paint)], 1, e)
      - hipGraphAddMemcpyNode1D(_, g, [pGraphNode], 1, b, a, 256, hipMemcpyDeviceToDevice)
      - let:
          first: hipGraphInstantiate(_, producer, null, null, 0)
          second: hipGraphInstantiate(_, g, null, null, 0)
      - delay(other, 3)
      - do: hipGraphLaunch(first, other)
        effect: fill(a, 0x5A, 256)
      - do: hipGraphLaunch(second, s)
        effect: copy(b, a, 256)

  waits-at-every-launch:
    given:
      a: buffer(device, 256)
      b: buffer(device, 256)
      other: hipStreamCreate(_)
    then:
      - hipGraphAddMemcpyNode1D(_, g, [pGraphNode], 1, b, a, 256, hipMemcpyDeviceToDevice)
      - let:
          exec: hipGraphInstantiate(_, g, null, null, 0)
      - for: {round: 20}
        steps:
          - delay(other, 1)
          - do: hipMemsetAsync(a, round, 256, other)
            effect: fill(a, round, 256)
          - hipEventRecord(e, other)
          - do: hipGraphLaunch(exec, s)
            effect: copy(b, a, 256)
          - hipStreamSynchronize(s)
          - verify(b)

negative:
  null-event:
    args: {event: null}
    expect: hipErrorInvalidValue
