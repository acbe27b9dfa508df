api: hipGraphMemsetNodeSetParams
summary: Changes what a memset node fills.
include:
  - on-each-device
  - changes-a-node
  - changes-a-working-node:
      varied:
        call:
          pNodeParams.dst: b + 2 * round
          pNodeParams.value: round
  - fill-node-cases: {fill: pNodeParams, changes: true}
  - harmless-during-capture
omit: [changed-while-disabled]

params:
  rows: [1, 5]
  element: [1, 2, 4]
  memory: [device, pinned]

given:
  old: buffer(device, 256)
  paint: {dst: old, value: 0x11, elementSize: 1, width: 256, height: 1}
  n: hipGraphAddMemsetNode(_, g, null, 0, paint)
  b: pitched(memory, 256, 8)

args:
  node: n
  pNodeParams:
    dst: b + 8
    elementSize: element
    width: 13
    height: rows
    pitch: b.pitch
    value: 0xC1D2E3F4 >> (32 - 8 * element)

effect: fill2d(pNodeParams.dst, pNodeParams.pitch, pNodeParams.value,
               pNodeParams.width, pNodeParams.height, pNodeParams.elementSize)

bugs:
  - id: amd-fill-node-change-needs-pitch
    when: rows > 1 and memory == pinned
    fails: hipErrorInvalidValue
  - id: amd-fill-node-overruns-rows
    when: rows > 1 and element > 1

negative:
  null-parameters:
    args: {pNodeParams: null}
    expect: hipErrorInvalidValue
  null-dst:
    args: {pNodeParams.dst: null}
    expect: hipErrorInvalidValue
  bad-element-size:
    params: {bytes: [0, 3, 8]}
    args: {pNodeParams.elementSize: bytes}
    expect: hipErrorInvalidValue
    after:
      - do: hipGraphLaunch(hipGraphInstantiate(_, g, null, null, 0), s)
        effect: fill(old, 0x11, 256)
  zero-width:
    args: {pNodeParams.width: 0}
    expect: hipErrorInvalidValue
  zero-height:
    args: {pNodeParams.height: 0}
    expect: hipErrorInvalidValue
  pitch-below-width:
    params: {rows: [5]}
    args: {pNodeParams.pitch: 12}
    expect: hipErrorInvalidValue
  past-the-end:
    args: {pNodeParams.width: b.size - 7}
    expect: hipErrorInvalidValue
  node-of-another-type:
    args:
      node: hipGraphAddMemcpyNode1D(_, g, null, 0, b, old, 16, hipMemcpyDefault)
    expect: hipErrorInvalidValue
    bugs: [amd-node-type-unchecked]
