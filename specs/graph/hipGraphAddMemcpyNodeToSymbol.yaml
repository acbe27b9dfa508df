api: hipGraphAddMemcpyNodeToSymbol
summary: Adds a node that copies bytes into a device variable when its graph is launched.
include:
  - on-each-device
  - adds-a-node: {type: hipGraphNodeTypeMemcpy}
  - symbol-copy-node: {pointer: src, host_kind: hipMemcpyHostToDevice, reversed: hipMemcpyDeviceToHost}
  - orders-its-neighbours: {written: held}
  - adds-a-working-node:
      varied:
        call:
          offset: round
      written: held
  - symbol-copy-node-memory: {pointer: src}
  - harmless-during-capture
omit: [from-another-device]
tags: [memory]

given:
  variable: host_symbol('hipspec_global')
  held: track(device, hipGetSymbolAddress(_, variable), 64)
  b: buffer(route.memory, 128)

args:
  pGraphNode: _
  graph: g
  pDependencies: null
  numDependencies: 0
  symbol: variable
  src: b + 3
  count: span.bytes
  offset: span.offset
  kind: route.kind

effect: copy(held + offset, src, count)

cases:
  constant:
    params: {route: [device, pageable]}
    given:
      variable: host_symbol('hipspec_constant')
      held: track(device, hipGetSymbolAddress(_, variable), 4KiB)
    args: {offset: 4KiB - span.bytes}

  after-its-dependency:
    summary: The node copies what the node before it wrote.
    given:
      paint: {dst: b, value: 0x5A, elementSize: 1, width: 32, height: 1}
      earlier: hipGraphAddMemsetNode(_, g, null, 0, paint)
    args: {pDependencies: [earlier], numDependencies: 1}
    before:
      - effect: fill(b, 0x5A, 32)

  keeps-its-place:
    bugs:
      - id: amd-update-refuses-symbol-node
        when: way == 3
  memory-of-the-first-device:
    devices: all
    requires:
      - device_count > 1
    given:
      home: max(dev)
      at_home: hipSetDevice(home)
      b: on(min(dev), buffer(device, 128))
    before:
      - hipDeviceEnablePeerAccess(min(dev), 0)
    bugs: [amd-variable-node-across-devices]

negative:
  wrong-kind:
    expect: hipErrorInvalidMemcpyDirection
    bugs: [amd-symbol-node-kind-unchecked]
  symbol-for-the-src:
    bugs: [amd-symbol-node-kind-unchecked]
