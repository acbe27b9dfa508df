api: hipGraphNodeGetDependencies
summary: Counts or lists the nodes that a node directly depends on, in no stated order.
tags: [graph]

params:
  present: [3, 1, 0]
  room: [3, 1, 2, 5]

given:
  g: hipGraphCreate(_, 0)
  root: hipGraphAddEmptyNode(_, g, null, 0)
  n: each(i, present, hipGraphAddEmptyNode(_, g, [root], 1))
  subject: hipGraphAddEmptyNode(_, g, n if present > 0 else null, present)
  leaf: hipGraphAddEmptyNode(_, g, [subject], 1)
  unwritten: address(1)

args:
  node: subject
  pDependencies: out(each(i, 6, unwritten))
  pNumDependencies: out(room)

then: &checks
  - check: pNumDependencies == min(present, room)
  # Each entry is a dependency, and none comes twice. Spare room is cleared, and nothing beyond it is written.
  - for:
      i: min(present, room)
    steps:
      - check: max(each(j, present, 1 if pDependencies[i] == n[j] else 0)) == 1
      - for: {j: i}
        steps:
          - check: pDependencies[j] != pDependencies[i]
  - for:
      i: max(room - present, 0)
    steps:
      - check: pDependencies[present + i] == null
  - for: {i: 6 - room}
    steps:
      - check: pDependencies[room + i] == unwritten

include:
  - on-each-device
  - harmless-during-capture
  - repeatable: {checks: *checks}

cases:
  count-only:
    params: {present: [0, 1, 100]}
    args: {pDependencies: null, pNumDependencies: _}
    then:
      - check: pNumDependencies == present
  long-list:
    summary: Each entry is a node of its own, since each can be destroyed.
    params: {present: [260], room: [260]}
    args:
      pDependencies: out(each(i, room, unwritten))
    then:
      - check: pNumDependencies == present
      - for: {i: present}
        steps:
          - hipGraphDestroyNode(pDependencies[i])
      - check: hipGraphGetNodes(g, null, _) == 3

negative:
  null-node:
    args: {node: null}
    expect: hipErrorInvalidValue
    after:
      - check: untouched(pDependencies) and untouched(pNumDependencies)
  null-count:
    args: {pNumDependencies: null}
    expect: hipErrorInvalidValue
