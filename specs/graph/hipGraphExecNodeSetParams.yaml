api: hipGraphExecNodeSetParams
summary: Changes a node of any type in an executable graph, from a tagged union.
include:
  - on-each-device
  - changes-a-node
  - tagged-node-descriptions
  - changes-a-working-node:
      varied:
        call:
          nodeParams.memset.dst: b + 2 * round
          nodeParams.memset.value: round
      launched: exec
  - box-copy-node-cases:
      copy: nodeParams.memcpy.copyParams
      changes: true
      # See the difference `box-in-executable`.
      answer: {nvidia: hipErrorInvalidValue, default: hipSuccess}
  - fill-node-cases: {fill: nodeParams.memset, changes: true}
  - harmless-during-capture
omit: [earlier-executable-is-unchanged, earlier-clone-is-unchanged, reaches-an-executable-by-update]

setup:
  - write(a, 0x11, 200)
  - write(a + 200, 0x22, 200)
  - let:
      exec: hipGraphInstantiate(_, g, null, null, 0)

args:
  graphExec: exec
  node: n
  nodeParams: described[1]

# A host function and a kernel are only handles, so what they write is stated here.
effect: >-
  copy_described(nodeParams.memcpy.copyParams) if nodeParams.type == hipGraphNodeTypeMemcpy else
  fill2d(nodeParams.memset.dst, nodeParams.memset.pitch, nodeParams.memset.value,
         nodeParams.memset.width, nodeParams.memset.height, nodeParams.memset.elementSize)
  if nodeParams.type == hipGraphNodeTypeMemset else fill(b + 8, 0x22, 200)

then:
  - hipGraphLaunch(exec, s)

cases:
  large-rectangle:
    requires:
      - amd or hipDriverGetVersion(_) >= 12060  # Drivers before 12.6 promise to change only a row.
  rectangle:
    requires:
      - amd or hipDriverGetVersion(_) >= 12060  # Drivers before 12.6 promise to change only a row.
  graph-is-unchanged:
    params: {node_kind: all}
    effect: fill(old, 0x11, 200)
    then:
      - hipGraphLaunch(hipGraphInstantiate(_, g, null, null, 0), s)
    bugs:
      - id: amd-exec-copy-node-runs-when-set
        when: node_kind == hipGraphNodeTypeMemcpy

  event-record:
    given:
      events: each(i, 2, hipEventCreate(_))
      described: "each(i, 2, {type: hipGraphNodeTypeEventRecord, eventRecord: {event: events[i]}})"
    then:
      - delay(s, 2)
      - hipMemsetAsync(b + 8, 0x22, 200, s)
      - hipGraphLaunch(exec, s)
      - hipEventSynchronize(events[1])
      - verify(b)
  event-wait:
    given:
      other: hipStreamCreate(_)
      events: each(i, 2, hipEventCreate(_))
      described: "each(i, 2, {type: hipGraphNodeTypeWaitEvent, eventWait: {event: events[i]}})"
    then:
      - delay(other, 2)
      - hipMemsetAsync(b + 8, 0x22, 200, other)
      - hipEventRecord(events[1], other)
      - hipGraphLaunch(exec, s)
      - hipStreamSynchronize(s)
      - verify(b)

  child:
    given:
      children: each(i, 2, hipGraphCreate(_, 0))
    setup:
      - hipGraphAddNode(_, children[0], null, 0, memsets[0])
      - hipGraphAddNode(_, children[1], null, 0, memsets[1])
      - let:
          outer: hipGraphCreate(_, 0)
      - let:
          parent: hipGraphAddChildGraphNode(_, outer, null, 0, children[0])
      - let:
          exec: hipGraphInstantiate(_, outer, null, null, 0)
    args:
      node: parent
      nodeParams: "{type: hipGraphNodeTypeGraph, graph: {graph: children[1]}}"
    bugs: [amd-update-skips-child-graph]

  kernel:
    bugs: [amd-exec-node-change-skips-kernel]
  kernel-with-packed-arguments:
    bugs: [amd-exec-node-change-skips-kernel]

  whole-row: &copy-node
    params: {node_kind: [memcpy]}
  long-row: *copy-node
  whole-box: *copy-node
  large-box: *copy-node
  each-stated-direction: *copy-node
  across-devices: *copy-node
  large-copy: *copy-node

negative:
  too-much-shared-memory:
    # The control launches nothing, since `kernel` has a known bug there.
    effect: []
    then: []
    after:
      - do: hipGraphLaunch(exec, s)
        effect: fill(old, 0x11, 200)
  null-executable:
    args: {graphExec: null}
    expect: hipErrorInvalidValue
  node-added-later:
    args:
      node: hipGraphAddNode(_, g, null, 0, described[0])
    expect: hipErrorInvalidValue
