group: graph-with-event-nodes
summary: A graph `g` that waits for `awaited`, copies `a` to `b` and records `recorded`, and a further event `e`.
takes:
  - waits  # whether the function changes `waiter`, and not `recorder`
  - node: node  # the name of the argument that takes that node
  - launched: hipGraphInstantiate(_, g, null, null, 0)  # the executable graph that has the change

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

cases:
  changed-before-each-launch:
    given:
      feeder: other if $waits else s
    effect: []
    steps:
      - for: {round: 20}
        steps:
          - call:
              event: hipEventCreate(_)
          - let: {launched: $launched}
          - delay(feeder, 1)
          - do: hipMemsetAsync(a, round, 256, feeder)
            effect: fill(a, round, 256)
          - if: $waits
            steps:
              - hipEventRecord(event, feeder)
          - do: hipGraphLaunch(launched, s)
            effect: copy(b, a, 256)
          - hipStreamSynchronize(s) if $waits else hipEventSynchronize(event)
          - verify(b)
    then: []
  copy-fills-its-buffer:
    given:
      b: buffer(pinned, 256)
  in-a-clone:
    params: {clones: [1, 2]}
    before:
      - for: {i: clones}
        steps:
          - let:
              g: hipGraphClone(_, g)
              waiter: hipGraphNodeFindInClone(_, waiter, g)
              recorder: hipGraphNodeFindInClone(_, recorder, g)
      - let:
          exec: hipGraphInstantiate(_, g, null, null, 0)
  in-each-stream:
    params: {queue: graph-streams}
    given:
      s: queue
      other: hipStreamCreateWithFlags(_, hipStreamNonBlocking)

negative:
  null-event:
    args: {event: null}
    expect: hipErrorInvalidValue
  node-without-an-event:
    params:
      which: {empty: 0, fill: 1}
    given:
      paint: {dst: a, value: 0x5A, elementSize: 1, width: 256, height: 1}
    before:
      - let:
          stranger: hipGraphAddEmptyNode(_, g, null, 0) if which == 0 else hipGraphAddMemsetNode(_, g, null, 0, paint)
          exec: hipGraphInstantiate(_, g, null, null, 0)
    args: {$node: stranger}
    expect: hipErrorInvalidValue
