api: hipGraphExecMemcpyNodeSetParamsToSymbol
summary: Makes a memcpy node of an executable graph copy other bytes into another device variable.
include:
  - on-each-device
  - changes-an-executable-node
  - symbol-copy-node: {pointer: src, host_kind: hipMemcpyHostToDevice, reversed: hipMemcpyDeviceToHost}
  - changes-a-working-node:
      varied:
        call:
          offset: round
      written: held
      launched: exec
  - symbol-copy-node-memory: {pointer: src}
  - harmless-during-capture
omit: [from-another-device]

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
  - let:
      exec: hipGraphInstantiate(_, g, null, null, 0)

args:
  hGraphExec: exec
  node: n
  symbol: variable
  src: b + 3
  count: span.bytes
  offset: span.offset
  kind: route.kind

effect: copy(held + offset, src, count)

cases:
  copies-nothing-yet:
    params: {route: all}
    effect: []
    then: []

negative:
  wrong-kind:
    expect: {nvidia: hipErrorInvalidMemcpyDirection, default: hipErrorInvalidValue}
  direction-changed:
    args:
      src: buffer(pinned, 128)
      kind: hipMemcpyHostToDevice
    expect: hipErrorInvalidValue
  memory-of-another-device:
    devices: 2
    args:
      src: on(dev[1], buffer(device, 128))
    expect: hipErrorInvalidValue
