api: hipGraphNodeSetParams
summary: Changes a node of any type, from a tagged union.
include:
  - on-each-device
  - changes-a-node
  - tagged-node-descriptions
  - changes-a-working-node:
      varied:
        call:
          nodeParams.memset.dst: b + 2 * round
          nodeParams.memset.value: round
  - box-copy-node-cases: {copy: nodeParams.memcpy.copyParams, changes: true}
  - fill-node-cases: {fill: nodeParams.memset, changes: true}
  - harmless-during-capture
omit: [changed-while-disabled]

args:
  node: n
  nodeParams: described[1]

# A host function and a kernel are only handles, so what they write is stated here.
effect: >-
  copy_described(nodeParams.memcpy.copyParams) if nodeParams.type == hipGraphNodeTypeMemcpy else
  fill2d(nodeParams.memset.dst, nodeParams.memset.pitch, nodeParams.memset.value,
         nodeParams.memset.width, nodeParams.memset.height, nodeParams.memset.elementSize)
  if nodeParams.type == hipGraphNodeTypeMemset else fill(b + 8, 0x22, 200)

cases:
  event-record:
    given:
      events: each(i, 2, hipEventCreate(_))
      described: "each(i, 2, {type: hipGraphNodeTypeEventRecord, eventRecord: {event: events[i]}})"
    effect: []
    then:
      - check: hipGraphEventRecordNodeGetEvent(n, _) == events[1]
  event-wait:
    given:
      events: each(i, 2, hipEventCreate(_))
      described: "each(i, 2, {type: hipGraphNodeTypeWaitEvent, eventWait: {event: events[i]}})"
    effect: []
    then:
      - check: hipGraphEventWaitNodeGetEvent(n, _) == events[1]

  child:
    given:
      children: each(i, 2, hipGraphCreate(_, 0))
      n: hipGraphAddChildGraphNode(_, g, null, 0, children[0])
    setup:
      - hipGraphAddNode(_, hipGraphChildGraphNodeGetGraph(n, _), null, 0, memsets[0])
      - hipGraphAddNode(_, children[1], null, 0, memsets[1])
    args:
      nodeParams: "{type: hipGraphNodeTypeGraph, graph: {graph: children[1]}}"

  whole-row: &copy-node
    params: {node_kind: [memcpy]}
  long-row: *copy-node
  whole-box: *copy-node
  large-box: *copy-node
  each-stated-direction: *copy-node
  across-devices: *copy-node
  large-copy: *copy-node

negative:
  unknown-copy-kind:
    params: {node_kind: [memcpy]}
    args: {nodeParams.memcpy.copyParams.kind: 99}
    expect: hipErrorInvalidMemcpyDirection
