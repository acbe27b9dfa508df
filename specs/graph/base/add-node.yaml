# What holds for every function that adds a node. A spec gives `node_type`, its own arguments and their effect.
tags: [graph]

given:
  g: hipGraphCreate(_, 0)
  s: hipStreamCreate(_)

args:
  pGraphNode: _
  graph: g
  pDependencies: null
  numDependencies: 0

then:
  - check: hipGraphNodeGetType(pGraphNode, _) == node_type
  - check: hipGraphNodeGetDependencies(pGraphNode, null, _) == numDependencies
  - hipGraphLaunch(hipGraphInstantiate(_, g, null, null, 0), s)
  - hipStreamSynchronize(s)

cases:
  never-launched:
    summary: The node joins the graph, and does nothing by itself.
    effect: []
    then:
      - let:
          listed: hipGraphGetNodes(g, out([null, null]), out(2))
      - check: listed.numNodes == 1
      - check: listed.nodes[0] == pGraphNode

  dependencies:
    summary: The node depends on as many entries of the list as the count says.
    params: {counted: [0, 1, 2, 3]}
    given:
      earlier: each(i, 3, hipGraphAddEmptyNode(_, g, null, 0))
    args: {pDependencies: earlier, numDependencies: counted}
    after:
      - for: {i: 3}
        steps:
          - check: hipGraphNodeGetDependentNodes(earlier[i], null, _) == (1 if i < counted else 0)

negative:
  null-node:
    args: {pGraphNode: null}
    expect: hipErrorInvalidValue
  null-graph:
    args: {graph: null}
    expect: hipErrorInvalidValue
  missing-dependencies:
    args: {numDependencies: 1}
    expect: hipErrorInvalidValue
    after:
      - check: hipGraphGetNodes(g, null, _) == 0
  null-dependency:
    args: {pDependencies: [null], numDependencies: 1}
    expect: hipErrorInvalidValue
  repeated-dependency:
    given:
      earlier: hipGraphAddEmptyNode(_, g, null, 0)
      unrelated: hipGraphAddEmptyNode(_, g, null, 0)
    args: {pDependencies: [earlier, earlier], numDependencies: 2}
    expect: hipErrorInvalidValue
  dependency-of-another-graph:
    given:
      unrelated: hipGraphAddEmptyNode(_, g, null, 0)
      stranger: hipGraphAddEmptyNode(_, hipGraphCreate(_, 0), null, 0)
    args: {pDependencies: [stranger], numDependencies: 1}
    expect: hipErrorInvalidValue
