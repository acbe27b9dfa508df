api: hipGraphMemsetNodeGetParams
summary: Gives a memset node's parameters.

params:
  element: [2, 1, 4]
  rows: [5, 1]

given:
  b: pitched(device, 256, 8)
  paint: {dst: b + 8, value: 0x5A, elementSize: element, width: 13, height: rows, pitch: b.pitch}
  n: hipGraphAddMemsetNode(_, g, null, 0, paint)

args:
  node: n
  pNodeParams: _

then: &checks
  - check:
      - pNodeParams.dst == b + 8
      - pNodeParams.value == 0x5A
      - pNodeParams.elementSize == element
      - pNodeParams.width == 13
      - pNodeParams.height == rows
      - rows == 1 or pNodeParams.pitch == b.pitch

include:
  - on-each-device
  - reads-a-node
  - harmless-during-capture
  - repeatable: {checks: *checks}

negative:
  null-parameters:
    args: {pNodeParams: null}
    expect: hipErrorInvalidValue
  node-of-another-type:
    bugs: [amd-node-type-unchecked]
