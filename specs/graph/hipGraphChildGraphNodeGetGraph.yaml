api: hipGraphChildGraphNodeGetGraph
summary: Gives the graph that a child graph node owns.

params:
  members: [2, 0]

given:
  child: hipGraphCreate(_, 0)
  inner: each(i, members, hipGraphAddEmptyNode(_, child, null, 0))
  n: hipGraphAddChildGraphNode(_, g, null, 0, child)

args:
  node: n
  pGraph: _

then: &checks
  - check: pGraph != child and pGraph != g
  - check: hipGraphGetNodes(pGraph, null, _) == members

include:
  - on-each-device
  - reads-a-node
  - harmless-during-capture
  - repeatable: {checks: *checks}

cases:
  is-not-a-copy:
    summary: A node that is added to it runs with the parent.
    given:
      b: buffer(device, 256)
      s: hipStreamCreate(_)
      paint: {dst: b, value: 0x5A, elementSize: 1, width: 100, height: 1}
    effect: fill(b, 0x5A, 100)
    then:
      - check: hipGraphChildGraphNodeGetGraph(n, _) == pGraph
      - hipGraphAddMemsetNode(_, pGraph, null, 0, paint)
      - hipGraphLaunch(hipGraphInstantiate(_, g, null, null, 0), s)
  changes-reach-the-parent:
    given:
      b: buffer(device, 256)
      s: hipStreamCreate(_)
    setup:
      - "hipGraphAddMemsetNode(_, hipGraphChildGraphNodeGetGraph(n, _), null, 0, {dst: b, value: 1, elementSize: 1, width: 1, height: 1})"
    params: {members: [0]}
    effect: fill(b, 0x5A, 256)
    then:
      - let:
          painter: hipGraphGetNodes(pGraph, out([null]), out(1)).nodes[0]
      - "hipGraphMemsetNodeSetParams(painter, {dst: b, value: 0x5A, elementSize: 1, width: 256, height: 1})"
      - hipGraphLaunch(hipGraphInstantiate(_, g, null, null, 0), s)

negative:
  null-graph:
    args: {pGraph: null}
    expect: hipErrorInvalidValue
