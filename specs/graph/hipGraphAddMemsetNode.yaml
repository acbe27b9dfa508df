api: hipGraphAddMemsetNode
summary: Adds a node that fills a row or a rectangle when its graph is launched.
include:
  - on-each-device
  - from-threads
  - adds-a-node: {type: hipGraphNodeTypeMemset}
  - orders-its-neighbours: {written: b}
  - adds-a-working-node:
      varied:
        call:
          pMemsetParams.dst: b + 2 * round
          pMemsetParams.value: round
  - fill-node-cases: {fill: pMemsetParams}
  - harmless-during-capture
tags: [memory]

params:
  memory: [device, pinned, managed]
  element: [1, 2, 4]
  shape:
    rectangle: {offset: 0, width: 13, height: 5}
    inner-rectangle: {offset: 256 + element, width: 7, height: 3}
    whole-rows: {offset: 0, width: 256 / element, height: 8}
    row: {offset: element, width: 301, height: 1}
    last-element: {offset: 2KiB - element, width: 1, height: 1}

given:
  b: buffer(memory, 2KiB)

args:
  pGraphNode: _
  graph: g
  pDependencies: null
  numDependencies: 0
  pMemsetParams:
    dst: b + shape.offset
    elementSize: element
    width: shape.width
    height: shape.height
    pitch: 256
    value: 0xC1D2E3F4 >> (32 - 8 * element)

effect: fill2d(pMemsetParams.dst, pMemsetParams.pitch, pMemsetParams.value,
               pMemsetParams.width, pMemsetParams.height, pMemsetParams.elementSize)

bugs:
  - id: amd-host-fill-sets-first-row
    when: memory == pinned and shape.height > 1 and shape.width * element < 256
  - id: amd-fill-node-overruns-rows
    when: element > 1 and shape.height > 1 and shape.width * element < 256

cases:
  one-row-needs-no-pitch:
    params: {shape: [row], element: all}
    args: {pMemsetParams.pitch: 0}
    effect: fill(pMemsetParams.dst, pMemsetParams.value, shape.width, element)

  pitch-of-the-runtime:
    params: {element: all}
    given:
      b: pitched(device, 100, 5)
    args: {pMemsetParams.pitch: b.pitch}
    bugs:
      - id: amd-fill-node-overruns-rows
        when: element > 1

  after-its-dependency:
    summary: The node overwrites what the node before it wrote.
    params: {memory: all, shape: [row]}
    given:
      a: buffer(device, 2KiB)
      earlier: hipGraphAddMemcpyNode1D(_, g, null, 0, b, a, 2KiB, hipMemcpyDefault)
    args: {pDependencies: [earlier], numDependencies: 1}
    before:
      - effect: copy(b, a, 2KiB)
    bugs:
      - id: amd-pinned-fill-node-runs-early
        when: memory == pinned

  only-at-launch:
    summary: Instantiating fills nothing, and each launch fills again.
    params: {memory: all, shape: [row]}
    effect: []
    then:
      - let:
          exec: hipGraphInstantiate(_, g, null, null, 0)
      - for: {round: 2}
        steps:
          - hipDeviceSynchronize()
          - verify(b)
          - do: hipMemset(b, round, 2KiB)
            effect: fill(b, round, 2KiB)
          - do: hipGraphLaunch(exec, s)
            effect: fill(pMemsetParams.dst, pMemsetParams.value, shape.width, element)
    bugs:
      - id: amd-pinned-fill-node-runs-early
        when: memory == pinned

  keeps-its-place:
    params: {shape: [row]}

negative:
  null-parameters:
    args: {pMemsetParams: null}
    expect: hipErrorInvalidValue
  null-dst:
    args: {pMemsetParams.dst: null}
    expect: hipErrorInvalidValue
  pageable-dst:
    given:
      host: buffer(pageable, 2KiB)
    args: {pMemsetParams.dst: host}
    expect: hipErrorInvalidValue
  bad-element-size:
    params: {bytes: [0, 3, 8]}
    args: {pMemsetParams.elementSize: bytes}
    expect: hipErrorInvalidValue
  zero-width:
    args: {pMemsetParams.width: 0}
    expect: hipErrorInvalidValue
  zero-height:
    args: {pMemsetParams.height: 0}
    expect: hipErrorInvalidValue
  pitch-below-width:
    params: {shape: [whole-rows], element: all}
    args:
      pMemsetParams.pitch: (shape.width - 1) * element
    expect: hipErrorInvalidValue
  row-past-the-end:
    params: {shape: [last-element], element: all}
    args: {pMemsetParams.width: 2}
    expect: hipErrorInvalidValue
  rows-past-the-end:
    params: {shape: [whole-rows]}
    args: {pMemsetParams.height: 9}
    expect: hipErrorInvalidValue
