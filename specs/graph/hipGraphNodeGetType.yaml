api: hipGraphNodeGetType
summary: Gives a node's type.

params:
  which: every-node

args:
  node: members[which]
  pType: _

then: &checks
  - check: pType == types[which]

include:
  - on-each-device
  - graph-of-every-node
  - harmless-during-capture
  - repeatable: {checks: *checks}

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
  destroyed-node:
    requires:
      - amd and not since(7, 0)
    before:
      - hipGraphDestroyNode(painter)
    expect: hipErrorInvalidValue
