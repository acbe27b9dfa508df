group: changes-edges
summary: Four nodes `n` of a graph `g`, the three edges of a chain as `tails` and `heads`, and lists of edges to refuse.
tags: [graph]

params:
  edges: [3, 2, 1, 0]

given:
  g: hipGraphCreate(_, 0)
  n: each(i, 4, hipGraphAddEmptyNode(_, g, null, 0))
  # A fourth pair, from the last node to itself, lies beyond every valid count.
  tails: n
  heads: each(i, 4, n[min(i + 1, 3)])

cases:
  no-lists:
    params: {edges: [0]}
    args: {from: null, to: null}

negative:
  null-graph:
    args: {graph: null}
    expect: hipErrorInvalidValue
  null-from:
    args: {from: null}
    expect: hipErrorInvalidValue
  null-to:
    args: {to: null}
    expect: hipErrorInvalidValue
  null-entry-in-from:
    args:
      from[1]: null
    expect: hipErrorInvalidValue
  null-entry-in-to:
    args:
      to[1]: null
    expect: hipErrorInvalidValue
  another-graph:
    args:
      graph: hipGraphCreate(_, 0)
    expect: hipErrorInvalidValue
  from-a-stranger:
    args:
      from[2]: hipGraphAddEmptyNode(_, hipGraphCreate(_, 0), null, 0)
    expect: hipErrorInvalidValue
  to-a-stranger:
    args:
      to[2]: hipGraphAddEmptyNode(_, hipGraphCreate(_, 0), null, 0)
    expect: hipErrorInvalidValue
  to-itself:
    args:
      to[0]: n[0]
    expect: hipErrorInvalidValue
  listed-twice:
    args:
      from[1]: n[0]
      to[1]: n[1]
    expect: hipErrorInvalidValue
  count-takes-in-a-bad-pair:
    args: {numDependencies: 4}
    expect: hipErrorInvalidValue
  null-graph-and-no-edges:
    params: {edges: [0]}
    args: {graph: null}
    expect: hipErrorInvalidValue
