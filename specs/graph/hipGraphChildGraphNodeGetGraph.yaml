api: hipGraphChildGraphNodeGetGraph
summary: Gives the graph that a child graph node owns.
include: [reads-a-node]

params:
  members: [2, 0]

given:
  child: hipGraphCreate(_, 0)
  inner: each(i, members, hipGraphAddEmptyNode(_, child, null, 0))
  n: hipGraphAddChildGraphNode(_, g, null, 0, child)

args:
  node: n
  pGraph: _

then:
  - check: pGraph != child and pGraph != g
  - check: hipGraphGetNodes(pGraph, null, _) == members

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

negative:
  null-graph:
    args: {pGraph: null}
    expect: hipErrorInvalidValue
