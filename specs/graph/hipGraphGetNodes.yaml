api: hipGraphGetNodes
summary: Counts or lists a graph's nodes, in no stated order.
tags: [graph]

params:
  present: [3, 1, 0]
  room: [3, 1, 2, 5]

given:
  g: hipGraphCreate(_, 0)
  n: each(i, present, hipGraphAddEmptyNode(_, g, null, 0))
  unwritten: address(1)

args:
  graph: g
  nodes: out(each(i, 6, unwritten))
  numNodes: out(room)

then: &checks
  - check: numNodes == min(present, room)
  # Each entry is one of the nodes, and none comes twice. Spare room is cleared, and nothing beyond it is written.
  - for:
      i: min(present, room)
    steps:
      - check: max(each(j, present, 1 if nodes[i] == n[j] else 0)) == 1
      - for: {j: i}
        steps:
          - check: nodes[j] != nodes[i]
  - for:
      i: max(room - present, 0)
    steps:
      - check: nodes[present + i] == null
  - for: {i: 6 - room}
    steps:
      - check: nodes[room + i] == unwritten

include:
  - on-each-device
  - harmless-during-capture
  - repeatable: {checks: *checks}

cases:
  count-only:
    params: {present: [0, 1, 100]}
    args: {nodes: null, numNodes: _}
    then:
      - check: numNodes == present
  with-edges:
    before:
      - hipGraphAddDependencies(g, [n[2], n[1]], [n[1], n[0]], 2)
  child-counts-as-one:
    given:
      outer: hipGraphCreate(_, 0)
    before:
      - hipGraphAddChildGraphNode(_, outer, null, 0, g)
    args: {graph: outer}
    then:
      - check: numNodes == 1
  long-list:
    summary: Each entry is a node of its own, since each can be destroyed.
    params: {present: [260], room: [260]}
    args:
      nodes: out(each(i, room, unwritten))
    then:
      - check: numNodes == present
      - for: {i: present}
        steps:
          - hipGraphDestroyNode(nodes[i])
      - check: hipGraphGetNodes(g, null, _) == 0

negative:
  null-graph:
    args: {graph: null}
    expect: hipErrorInvalidValue
    after:
      - check: untouched(nodes) and untouched(numNodes)
  null-count:
    args: {numNodes: null}
    expect: hipErrorInvalidValue
