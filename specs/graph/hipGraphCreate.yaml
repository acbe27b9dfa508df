api: hipGraphCreate
summary: Creates an empty graph.
include:
  - on-each-device
  - from-threads
  - harmless-during-capture
omit: [from-another-device]
tags: [graph]

args:
  pGraph: _
  flags: 0

then:
  - check:
      - hipGraphGetNodes(pGraph, null, _) == 0
      - hipGraphGetRootNodes(pGraph, null, _) == 0
      - hipGraphGetEdges(pGraph, null, null, _) == 0

cases:
  graphs-are-separate:
    given:
      other: hipGraphCreate(_, 0)
    after:
      - hipGraphAddEmptyNode(_, pGraph, null, 0)
      - check: hipGraphGetNodes(pGraph, null, _) == 1
      - check: hipGraphGetNodes(other, null, _) == 0
  on-another-thread:
    steps:
      - thread: [call]

negative:
  null-graph:
    args: {pGraph: null}
    expect: hipErrorInvalidValue
  unknown-flags:
    params: {bits: [1, UINT_MAX]}
    args: {flags: bits}
    expect: hipErrorInvalidValue
    after:
      - check: untouched(pGraph)
