api: hipGraphGetEdges
summary: Counts or lists a graph's edges, in no stated order.
tags: [graph]

params:
  present: [3, 1, 0]
  room: [3, 1, 2, 5]

given:
  g: hipGraphCreate(_, 0)
  tails: each(i, present, hipGraphAddEmptyNode(_, g, null, 0))
  heads: each(i, present, hipGraphAddEmptyNode(_, g, [tails[i]], 1))
  unwritten: address(1)

args:
  graph: g
  from: out(each(i, 6, unwritten))
  to: out(each(i, 6, unwritten))
  numEdges: out(room)

then: &checks
  - check: numEdges == min(present, room)
  # Each pair is one of the edges, and none comes twice. Spare room is cleared, and nothing beyond it is written.
  - for:
      i: min(present, room)
    steps:
      - check: max(each(j, present, 1 if from[i] == tails[j] and to[i] == heads[j] else 0)) == 1
      - for: {j: i}
        steps:
          - check: from[j] != from[i]
  - for:
      i: max(room - present, 0)
    steps:
      - check: from[present + i] == null and to[present + i] == null
  - for: {i: 6 - room}
    steps:
      - check: from[room + i] == unwritten and to[room + i] == unwritten

include:
  - on-each-device
  - harmless-during-capture
  - repeatable: {checks: *checks}

cases:
  count-only:
    params: {present: [0, 1, 100]}
    args: {from: null, to: null, numEdges: _}
    then:
      - check: numEdges == present
  long-list:
    summary: Each entry is a node of its own, since each can be destroyed.
    params: {present: [260], room: [260]}
    args:
      from: out(each(i, room, unwritten))
      to: out(each(i, room, unwritten))
    then:
      - check: numEdges == present
      - for: {i: present}
        steps:
          - hipGraphRemoveDependencies(g, [from[i]], [to[i]], 1)
          - hipGraphDestroyNode(from[i])
      - check: hipGraphGetNodes(g, null, _) == 260

negative:
  null-graph:
    args: {graph: null}
    expect: hipErrorInvalidValue
    after:
      - check: untouched(from) and untouched(to) and untouched(numEdges)
  null-count:
    args: {numEdges: null}
    expect: hipErrorInvalidValue
  only-from:
    args: {to: null}
    expect: hipErrorInvalidValue
  only-to:
    args: {from: null}
    expect: hipErrorInvalidValue
