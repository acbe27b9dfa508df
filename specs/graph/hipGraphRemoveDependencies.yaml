api: hipGraphRemoveDependencies
summary: Removes edges from a graph, and leaves their nodes.
include: [changes-edges]

args:
  graph: g
  from: tails
  to: heads
  numDependencies: edges

setup:
  - hipGraphAddDependencies(g, tails, heads, 3)

then:
  - check: hipGraphGetNodes(g, null, _) == 4
  - check: hipGraphGetEdges(g, null, null, _) == 3 - edges
  - for: {i: 3}
    steps:
      - check: hipGraphNodeGetDependencies(n[i + 1], null, _) == (0 if i < edges else 1)
      - check: hipGraphNodeGetDependentNodes(n[i], null, _) == (0 if i < edges else 1)

cases:
  then-reversed:
    summary: An edge that was removed can be added the other way round.
    after:
      - hipGraphAddDependencies(g, heads, tails, 3)
      - check: hipGraphGetRootNodes(g, out([null]), out(1)).pRootNodes[0] == n[3]
      - hipGraphInstantiate(_, g, null, null, 0)

negative:
  wrong-way-round:
    args: {from: heads, to: tails}
    expect: hipErrorInvalidValue
  only-a-path:
    args:
      to[0]: n[2]
    expect: hipErrorInvalidValue
  removed-already:
    before:
      - hipGraphRemoveDependencies(g, tails, heads, 1)
    expect: hipErrorInvalidValue
  null-entry-in-from:
    bugs: [amd-remove-dependencies-null-node]
  null-entry-in-to:
    bugs: [amd-remove-dependencies-null-node]
