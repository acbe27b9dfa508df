api: hipGraphAddMemcpyNodeToSymbol
summary: Adds a node that copies bytes into a device variable when its graph is launched.
extends: base/add-node.yaml
tags: [graph, memory]

params:
  route:
    device: {memory: device, kind: hipMemcpyDeviceToDevice}
    pageable: {memory: pageable, kind: hipMemcpyHostToDevice}
    pinned: {memory: pinned, kind: hipMemcpyHostToDevice}
    inferred-device: {memory: device, kind: hipMemcpyDefault}
    inferred-pinned: {memory: pinned, kind: hipMemcpyDefault}
  span:
    middle: {offset: 5, bytes: 43}
    whole: {offset: 0, bytes: 64}
    last-byte: {offset: 63, bytes: 1}

given:
  node_type: hipGraphNodeTypeMemcpy
  variable: host_symbol('hipspec_global')
  held: track(device, hipGetSymbolAddress(_, variable), 64)
  b: buffer(route.memory, 128)

args:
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

negative:
  null-symbol:
    args: {symbol: null}
    expect: hipErrorInvalidSymbol
  address-for-a-symbol:
    args: {symbol: held}
    expect: hipErrorInvalidSymbol
  null-src:
    args: {src: null}
    expect: hipErrorInvalidValue
  zero-bytes:
    args: {count: 0}
    expect: hipErrorInvalidValue
  count-past-the-end:
    params: {span: [whole, last-byte]}
    args: {count: span.bytes + 1}
    expect: hipErrorInvalidValue
  offset-past-the-end:
    params: {span: [whole, last-byte]}
    args: {offset: span.offset + 1}
    expect: hipErrorInvalidValue
  end-wraps-around:
    args: {offset: SIZE_MAX}
    expect: hipErrorInvalidValue
    bugs: [amd-symbol-copy-offset-wraps]
  past-end-of-src:
    args: {src: b + 100}
    expect: hipErrorInvalidValue
    bugs: [amd-symbol-node-checks-one-end]
  wrong-kind:
    params:
      wrong: {reversed: hipMemcpyDeviceToHost, host-to-host: hipMemcpyHostToHost, unknown: 99}
    args: {kind: wrong}
    expect: hipErrorInvalidMemcpyDirection
    bugs: [amd-symbol-node-kind-unchecked]
