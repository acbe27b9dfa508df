api: hipGraphNodeGetType
summary: Gives a node's type.
include: [graph-of-every-node]

params:
  which: every-node

args:
  node: members[which]
  pType: _

then:
  - check: pType == types[which]

cases:
  captured-fill:
    given:
      s: hipStreamCreate(_)
    steps:
      - hipStreamBeginCapture(s, hipStreamCaptureModeThreadLocal)
      - hipMemsetAsync(a, 1, 256, s)
      - call:
          node: hipGraphGetNodes(hipStreamEndCapture(s, _), out([null]), out(1)).nodes[0]

negative:
  null-node:
    args: {node: null}
    expect: hipErrorInvalidValue
    after:
      - check: untouched(pType)
  null-type:
    args: {pType: null}
    expect: hipErrorInvalidValue
