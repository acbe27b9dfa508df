api: hipGraphNodeGetType
summary: Gives a node's type.
extends: base/one-of-each.yaml

params:
  which: {memset: 0, memcpy: 1, host: 2, empty: 3, child: 4, event-record: 5, event-wait: 6}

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
