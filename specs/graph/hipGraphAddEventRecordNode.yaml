api: hipGraphAddEventRecordNode
summary: Adds a node that records an event when its dependencies have run.
include:
  - adds-a-node: {type: hipGraphNodeTypeEventRecord}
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

then:
  - check: hipGraphNodeGetType(pGraphNode, _) == hipGraphNodeTypeEventRecord
  - check: hipGraphEventRecordNodeGetEvent(pGraphNode, _) == e
  - hipGraphLaunch(hipGraphInstantiate(_, g, null, null, 0), s)
  - hipStreamSynchronize(s)
  - hipEventQuery(e)

cases:
  host-waits-for-it:
    params: {event_flags: all}
    given: &earlier-work
      b: buffer(pinned, 256)
      paint: {dst: b, value: 0x5A, elementSize: 1, width: 200, height: 1}
      earlier: hipGraphAddMemsetNode(_, g, null, 0, paint)
    args: {pDependencies: [earlier], numDependencies: 1}
    effect: fill(b, 0x5A, 200)
    then:
      - let:
          exec: hipGraphInstantiate(_, g, null, null, 0)
      - delay(s, 3)
      - hipGraphLaunch(exec, s)
      - hipEventSynchronize(e)
      - verify(b)

  stream-waits-for-it:
    params: {event_flags: all}
    given:
      <<: *earlier-work
      c: buffer(device, 256)
      other: hipStreamCreate(_)
    args: {pDependencies: [earlier], numDependencies: 1}
    effect: fill(b, 0x5A, 200)
    then:
      - let:
          exec: hipGraphInstantiate(_, g, null, null, 0)
      - delay(s, 3)
      - hipGraphLaunch(exec, s)
      - hipStreamWaitEvent(other, e, 0)
      - do: hipMemcpyAsync(c, b, 256, hipMemcpyHostToDevice, other)
        effect: copy(c, b, 256)

  can-be-timed:
    given:
      start: hipEventCreate(_)
    then:
      - let:
          exec: hipGraphInstantiate(_, g, null, null, 0)
      - hipEventRecord(start, s)
      - hipEventSynchronize(start)
      - delay(s, 4)
      - hipGraphLaunch(exec, s)
      - hipStreamSynchronize(s)
      - check: hipEventElapsedTime(_, start, e) >= 3

negative:
  null-event:
    args: {event: null}
    expect: hipErrorInvalidValue
