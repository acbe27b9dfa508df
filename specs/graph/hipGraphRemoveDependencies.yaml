api: hipGraphRemoveDependencies
summary: Removes edges from a graph, and leaves their nodes.
include:
  - on-each-device
  - changes-edges
  - harmless-during-capture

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
  many-edges:
    given:
      n: each(i, 262, hipGraphAddEmptyNode(_, g, null, 0))
      heads: each(i, 261, n[i + 1])
    setup:
      - hipGraphAddDependencies(g, tails, heads, 261)
    args: {numDependencies: 260}
    then:
      - check: hipGraphGetEdges(g, null, null, _) == 1 and hipGraphGetRootNodes(g, null, _) == 261
  many-times:
    steps:
      - for: {round: 20}
        steps:
          - call
          - check: hipGraphGetEdges(g, null, null, _) == 0 and hipGraphGetRootNodes(g, null, _) == 4
          - hipGraphAddDependencies(g, tails, heads, 3)
    then: []
  frees-the-order:
    summary: With the edge turned round, the other fill comes last.
    params: {bytes: [200, 256]}
    given:
      b: buffer(device, 256)
      s: hipStreamCreate(_)
      fills: "each(i, 2, hipGraphAddMemsetNode(_, g, null, 0, {dst: b, value: i, elementSize: 1, width: bytes, height: 1}))"
    setup:
      - hipGraphAddDependencies(g, fills, [fills[1]], 1)
    args:
      from: fills
      to:
        - fills[1]
      numDependencies: 1
    effect: fill(b, 0, bytes)
    then:
      - hipGraphAddDependencies(g, [fills[1]], fills, 1)
      - hipGraphLaunch(hipGraphInstantiate(_, g, null, null, 0), s)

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
