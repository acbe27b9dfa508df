api: hipGraphAddEventRecordNode
summary: Adds a node that records an event when its dependencies have run.
include:
  - on-each-device
  - adds-a-node: {type: hipGraphNodeTypeEventRecord}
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
      b: buffer(pinned, 200)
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
      - do: hipMemcpyAsync(c, b, 200, hipMemcpyHostToDevice, other)
        effect: copy(c, b, 200)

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

  records-at-every-launch:
    given:
      barriers: each(i, 20, gate())
    then:
      - let:
          exec: hipGraphInstantiate(_, g, null, null, 0)
      - for: {round: 20}
        steps:
          - hold(s, barriers[round])
          - hipGraphLaunch(exec, s)
          - do: hipEventQuery(e)
            expect: hipErrorNotReady
          - open(barriers[round])
          - hipEventSynchronize(e)

negative:
  null-event:
    args: {event: null}
    expect: hipErrorInvalidValue
