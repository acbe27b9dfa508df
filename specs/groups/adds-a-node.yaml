group: adds-a-node
summary: What holds for every function that adds a node. It makes the graph `g`, and launches it in the stream `s`.
takes:
  - type  # the new node's hipGraphNodeType
  # The names of the function's arguments.
  - node: pGraphNode
  - graph: graph
  - dependencies: pDependencies
  - counts: [0, 1, 2, 3]  # how many dependencies to try

tags: [graph]

given:
  g: hipGraphCreate(_, 0)
  s: hipStreamCreate(_)

then:
  - check: hipGraphNodeGetType($node, _) == $type
  - check: hipGraphNodeGetDependencies($node, null, _) == numDependencies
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
      - check: listed.nodes[0] == $node

  dependencies:
    summary: The node depends on as many entries of the list as the count says.
    params: {counted: $counts}
    given:
      earlier: each(i, 3, hipGraphAddEmptyNode(_, g, null, 0))
    args: {$dependencies: earlier, numDependencies: counted}
    after:
      - for: {i: 3}
        steps:
          - check: hipGraphNodeGetDependentNodes(earlier[i], null, _) == (1 if i < counted else 0)

  many-nodes:
    summary: Each call adds one node, behind the one before.
    effect: []
    steps:
      - let:
          last: hipGraphAddEmptyNode(_, g, null, 0)
      - for: {round: 20}
        steps:
          - call: {$dependencies: [last], numDependencies: 1}
          - check: hipGraphNodeGetDependencies($node, out([null]), out(1)).pDependencies[0] == last
          - check: hipGraphGetNodes(g, null, _) == round + 2
          - let: {last: $node}
    then: []

  many-dependencies:
    given:
      earlier: each(i, 260, hipGraphAddEmptyNode(_, g, null, 0))
    args: {$dependencies: earlier, numDependencies: 260}
    effect: []
    then:
      - check: hipGraphNodeGetDependencies($node, null, _) == 260
      - check: hipGraphNodeGetDependentNodes(earlier[259], null, _) == 1

negative:
  null-node:
    args: {$node: null}
    expect: hipErrorInvalidValue
  null-graph:
    args: {$graph: null}
    expect: hipErrorInvalidValue
  missing-dependencies:
    args: {numDependencies: 1}
    expect: hipErrorInvalidValue
    after:
      - check: hipGraphGetNodes(g, null, _) == 0
  null-dependency:
    args: {$dependencies: [null], numDependencies: 1}
    expect: hipErrorInvalidValue
  repeated-dependency:
    given:
      earlier: hipGraphAddEmptyNode(_, g, null, 0)
      unrelated: hipGraphAddEmptyNode(_, g, null, 0)
    args: {$dependencies: [earlier, earlier], numDependencies: 2}
    expect: hipErrorInvalidValue
  dependency-of-another-graph:
    given:
      unrelated: hipGraphAddEmptyNode(_, g, null, 0)
      stranger: hipGraphAddEmptyNode(_, hipGraphCreate(_, 0), null, 0)
    args: {$dependencies: [stranger], numDependencies: 1}
    expect: hipErrorInvalidValue
