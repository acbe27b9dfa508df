api: hipDrvGraphAddMemsetNode
summary: Adds a node that fills a row or a rectangle, in a context.
include:
  - on-each-device
  - adds-a-node:
      type: hipGraphNodeTypeMemset
      node: phGraphNode
      graph: hGraph
      dependencies: dependencies
      counts: [1, 2, 3]
  - orders-its-neighbours: {written: b, node: phGraphNode, dependencies: dependencies}
  - adds-a-working-node:
      varied:
        call:
          memsetParams.dst: b + 2 * round
          memsetParams.value: round
      node: phGraphNode
      graph: hGraph
  - fill-node-cases: {fill: memsetParams}
  - harmless-during-capture
omit: [null-dependency]
tags: [memory]

params:
  element: [1, 2, 4]
  rows: [5, 1]

given:
  b: buffer(device, 2KiB)

args:
  phGraphNode: _
  hGraph: g
  dependencies: null
  numDependencies: 0
  memsetParams:
    dst: b + element
    elementSize: element
    width: 13
    height: rows
    pitch: 256
    value: 0xC1D2E3F4 >> (32 - 8 * element)
  ctx: hipCtxGetCurrent(_)

effect: fill2d(memsetParams.dst, memsetParams.pitch, memsetParams.value,
               memsetParams.width, memsetParams.height, memsetParams.elementSize)

bugs:
  - id: amd-fill-node-overruns-rows
    when: element > 1 and rows > 1

cases:
  keeps-its-place:
    params: {rows: [1]}
  large-fill:
    requires:
      - amd and not sim # To save time, as for the functions that change a node.

negative:
  null-parameters:
    args: {memsetParams: null}
    expect: hipErrorInvalidValue
  null-dst:
    args: {memsetParams.dst: null}
    expect: hipErrorInvalidValue
  bad-element-size:
    args: {memsetParams.elementSize: 3}
    expect: hipErrorInvalidValue
  zero-height:
    args: {memsetParams.height: 0}
    expect: hipErrorInvalidValue
  pitch-below-width:
    args: {memsetParams.elementSize: 4, memsetParams.pitch: 48}
    expect: hipErrorInvalidValue
  too-wide:
    args: {memsetParams.width: 1MiB}
    expect: hipErrorInvalidValue

unobservable:
  ignore ctx: AMD does not read it.
