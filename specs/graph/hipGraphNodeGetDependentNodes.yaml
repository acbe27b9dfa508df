api: hipGraphNodeGetDependentNodes
summary: Counts or lists the nodes that directly depend on a node, in no stated order.
tags: [graph]

params:
  present: [3, 1, 0]
  room: [3, 1, 2, 5]

given:
  g: hipGraphCreate(_, 0)
  root: hipGraphAddEmptyNode(_, g, null, 0)
  subject: hipGraphAddEmptyNode(_, g, [root], 1)
  n: each(i, present, hipGraphAddEmptyNode(_, g, [subject], 1))
  leaf: hipGraphAddEmptyNode(_, g, n if present > 0 else null, present)
  unwritten: address(1)

args:
  node: subject
  pDependentNodes: out(each(i, 6, unwritten))
  pNumDependentNodes: out(room)

then: &checks
  - check: pNumDependentNodes == min(present, room)
  # Each entry is a dependent, and none comes twice. Spare room is cleared, and nothing beyond it is written.
  - for:
      i: min(present, room)
    steps:
      - check: max(each(j, present, 1 if pDependentNodes[i] == n[j] else 0)) == 1
      - for: {j: i}
        steps:
          - check: pDependentNodes[j] != pDependentNodes[i]
  - for:
      i: max(room - present, 0)
    steps:
      - check: pDependentNodes[present + i] == null
  - for: {i: 6 - room}
    steps:
      - check: pDependentNodes[room + i] == unwritten

include:
  - on-each-device
  - harmless-during-capture
  - repeatable: {checks: *checks}

cases:
  count-only:
    params: {present: [0, 1, 100]}
    args: {pDependentNodes: null, pNumDependentNodes: _}
    then:
      - check: pNumDependentNodes == present
  long-list:
    summary: Each entry is a node of its own, since each can be destroyed.
    params: {present: [260], room: [260]}
    args:
      pDependentNodes: out(each(i, room, unwritten))
    then:
      - check: pNumDependentNodes == present
      - for: {i: present}
        steps:
          - hipGraphDestroyNode(pDependentNodes[i])
      - check: hipGraphGetNodes(g, null, _) == 3

negative:
  null-node:
    args: {node: null}
    expect: hipErrorInvalidValue
    after:
      - check: untouched(pDependentNodes) and untouched(pNumDependentNodes)
  null-count:
    args: {pNumDependentNodes: null}
    expect: hipErrorInvalidValue
