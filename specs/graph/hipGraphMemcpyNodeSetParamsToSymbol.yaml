api: hipGraphMemcpyNodeSetParamsToSymbol
summary: Makes a memcpy node copy other bytes into another device variable.
include:
  - on-each-device
  - changes-a-node
  - symbol-copy-node: {pointer: src, host_kind: hipMemcpyHostToDevice, reversed: hipMemcpyDeviceToHost}
  - changes-a-working-node:
      varied:
        call:
          offset: round
      written: held
  - symbol-copy-node-memory: {pointer: src}
  - harmless-during-capture
omit: [changed-while-disabled, from-another-device]

given:
  staged: buffer(pageable, 256)
  old: track(device, hipGetSymbolAddress(_, host_symbol('hipspec_constant')), 256)
  ones: buffer(route.memory, 256)
  n: hipGraphAddMemcpyNodeToSymbol(_, g, null, 0, host_symbol('hipspec_constant'), ones, 256, 0, route.kind)
  variable: host_symbol('hipspec_global')
  held: track(device, hipGetSymbolAddress(_, variable), 64)
  b: buffer(route.memory, 128)

setup:
  - write(staged, 0x11, 256)
  - do: hipMemcpy(ones, staged, 256, hipMemcpyDefault)
    effect: copy(ones, staged, 256)

args:
  node: n
  symbol: variable
  src: b + 3
  count: span.bytes
  offset: span.offset
  kind: route.kind

effect: copy(held + offset, src, count)

cases:
  reaches-an-executable-by-update:
    bugs: [amd-update-refuses-symbol-node]

negative:
  wrong-kind:
    expect: {nvidia: hipErrorInvalidMemcpyDirection, default: hipErrorInvalidValue}
