api: hipGraphAddDependencies
summary: Adds edges between a graph's nodes.
include:
  - on-each-device
  - from-threads
  - changes-edges
  - harmless-during-capture

args:
  graph: g
  from: tails
  to: heads
  numDependencies: edges

then:
  - check: hipGraphGetEdges(g, null, null, _) == edges
  - check: hipGraphGetRootNodes(g, null, _) == 4 - edges
  - for: {i: edges}
    steps:
      - check: hipGraphNodeGetDependencies(n[i + 1], out([null]), out(1)).pDependencies[0] == n[i]

cases:
  orders-the-work:
    summary: The edge decides which of two fills comes last, whichever was added first.
    params: {last: [0, 1], memory: [device, pinned]}
    given:
      b: buffer(memory, 256)
      s: hipStreamCreate(_)
      fills: "each(i, 2, hipGraphAddMemsetNode(_, g, null, 0, {dst: b, value: i, elementSize: 1, width: 200, height: 1}))"
    args:
      from:
        - fills[1 - last]
      to:
        - fills[last]
      numDependencies: 1
    effect: fill(b, last, 200)
    then:
      - hipGraphLaunch(hipGraphInstantiate(_, g, null, null, 0), s)

  fan-out:
    args:
      from: each(i, 3, n[0])
    then:
      - check: hipGraphNodeGetDependentNodes(n[0], null, _) == 3
  fan-in:
    args:
      to: each(i, 3, n[3])
    then:
      - check: hipGraphNodeGetDependencies(n[3], null, _) == 3

  many-edges:
    given:
      n: each(i, 261, hipGraphAddEmptyNode(_, g, null, 0))
      heads: each(i, 260, n[i + 1])
    args: {numDependencies: 260}
    then:
      - check: hipGraphGetEdges(g, null, null, _) == 260 and hipGraphGetRootNodes(g, null, _) == 1
  many-times:
    steps:
      - for: {round: 20}
        steps:
          - call
          - check: hipGraphGetEdges(g, null, null, _) == 3 and hipGraphGetRootNodes(g, null, _) == 1
          - hipGraphRemoveDependencies(g, tails, heads, 3)
    then: []

  orders-whole-fills:
    given:
      b: buffer(device, 256)
      s: hipStreamCreate(_)
      n: "each(i, 4, hipGraphAddMemsetNode(_, g, null, 0, {dst: b, value: i, elementSize: 1, width: 256, height: 1}))"
    effect: fill(b, 3, 256)
    then:
      - hipGraphLaunch(hipGraphInstantiate(_, g, null, null, 0), s)

negative:
  edge-exists:
    before:
      - hipGraphAddDependencies(g, tails, heads, 1)
    expect: hipErrorInvalidValue
