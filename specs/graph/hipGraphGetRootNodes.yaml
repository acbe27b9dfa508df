api: hipGraphGetRootNodes
summary: Counts or lists the nodes that depend on nothing, in no stated order.
tags: [graph]

params:
  present: [3, 1]
  room: [3, 1, 2, 5]

given:
  g: hipGraphCreate(_, 0)
  n: each(i, present, hipGraphAddEmptyNode(_, g, null, 0))
  leaf: hipGraphAddEmptyNode(_, g, n, present)
  unwritten: address(1)

args:
  graph: g
  pRootNodes: out(each(i, 6, unwritten))
  pNumRootNodes: out(room)

then: &checks
  - check: pNumRootNodes == min(present, room)
  # Each entry is one of the roots, and none comes twice. Spare room is cleared, and nothing beyond it is written.
  - for:
      i: min(present, room)
    steps:
      - check: max(each(j, present, 1 if pRootNodes[i] == n[j] else 0)) == 1
      - for: {j: i}
        steps:
          - check: pRootNodes[j] != pRootNodes[i]
  - for:
      i: max(room - present, 0)
    steps:
      - check: pRootNodes[present + i] == null
  - for: {i: 6 - room}
    steps:
      - check: pRootNodes[room + i] == unwritten

include:
  - on-each-device
  - harmless-during-capture
  - repeatable: {checks: *checks}

cases:
  count-only:
    params: {present: [1, 100]}
    args: {pRootNodes: null, pNumRootNodes: _}
    then:
      - check: pNumRootNodes == present
  empty-graph:
    args:
      graph: hipGraphCreate(_, 0)
    then:
      - check: pNumRootNodes == 0
  long-list:
    summary: Each entry is a node of its own, since each can be destroyed.
    params: {present: [260], room: [260]}
    args:
      pRootNodes: out(each(i, room, unwritten))
    then:
      - check: pNumRootNodes == present
      - for: {i: present}
        steps:
          - hipGraphDestroyNode(pRootNodes[i])
      - check: hipGraphGetNodes(g, null, _) == 1

negative:
  null-graph:
    args: {graph: null}
    expect: hipErrorInvalidValue
    after:
      - check: untouched(pRootNodes) and untouched(pNumRootNodes)
  null-count:
    args: {pNumRootNodes: null}
    expect: hipErrorInvalidValue
