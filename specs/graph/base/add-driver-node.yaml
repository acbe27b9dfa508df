# The same as add-node.yaml, under the argument names of the driver-style functions.
tags: [graph]

given:
  g: hipGraphCreate(_, 0)
  s: hipStreamCreate(_)

args:
  phGraphNode: _
  hGraph: g
  dependencies: null
  numDependencies: 0

then:
  - check: hipGraphNodeGetType(phGraphNode, _) == node_type
  - hipGraphLaunch(hipGraphInstantiate(_, g, null, null, 0), s)
  - hipStreamSynchronize(s)

cases:
  never-launched:
    summary: The node joins the graph, and does nothing by itself.
    effect: []
    then:
      - check: hipGraphGetNodes(g, out([null]), out(1)).nodes[0] == phGraphNode

  dependencies:
    summary: The node depends on as many entries of the list as the count says.
    params: {counted: [1, 2, 3]}
    given:
      earlier: each(i, 3, hipGraphAddEmptyNode(_, g, null, 0))
    args: {dependencies: earlier, numDependencies: counted}
    after:
      - for: {i: 3}
        steps:
          - check: hipGraphNodeGetDependentNodes(earlier[i], null, _) == (1 if i < counted else 0)

negative:
  null-node:
    args: {phGraphNode: null}
    expect: hipErrorInvalidValue
  null-graph:
    args: {hGraph: null}
    expect: hipErrorInvalidValue
  missing-dependencies:
    args: {numDependencies: 1}
    expect: hipErrorInvalidValue
  repeated-dependency:
    given:
      earlier: each(i, 2, hipGraphAddEmptyNode(_, g, null, 0))
    args:
      dependencies:
        - earlier[0]
        - earlier[0]
      numDependencies: 2
    expect: hipErrorInvalidValue
  dependency-of-another-graph:
    given:
      unrelated: hipGraphAddEmptyNode(_, g, null, 0)
      stranger: hipGraphAddEmptyNode(_, hipGraphCreate(_, 0), null, 0)
    args: {dependencies: [stranger], numDependencies: 1}
    expect: hipErrorInvalidValue
