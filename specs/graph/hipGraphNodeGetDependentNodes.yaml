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

then:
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

cases:
  count-only:
    params: {present: [0, 1, 100]}
    args: {pDependentNodes: null, pNumDependentNodes: _}
    then:
      - check: pNumDependentNodes == present

negative:
  null-node:
    args: {node: null}
    expect: hipErrorInvalidValue
    after:
      - check: untouched(pDependentNodes) and untouched(pNumDependentNodes)
  null-count:
    args: {pNumDependentNodes: null}
    expect: hipErrorInvalidValue
