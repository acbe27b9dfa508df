api: hipGraphExecMemcpyNodeSetParamsFromSymbol
summary: Makes a memcpy node of an executable graph copy bytes out of another device variable, to another place.
include:
  - on-each-device
  - changes-an-executable-node
  - symbol-copy-node: {pointer: dst, host_kind: hipMemcpyDeviceToHost, reversed: hipMemcpyHostToDevice}
  - changes-a-working-node:
      varied:
        call:
          dst: b + round
      launched: exec
  - symbol-copy-node-memory: {pointer: dst}
  - harmless-during-capture
omit: [from-another-device]

given:
  staged: buffer(pageable, 256)
  old: buffer(route.memory, 256)
  ones: track(device, hipGetSymbolAddress(_, host_symbol('hipspec_constant')), 256)
  n: hipGraphAddMemcpyNodeFromSymbol(_, g, null, 0, old, host_symbol('hipspec_constant'), 256, 0, route.kind)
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
  dst: b + 3
  symbol: variable
  count: span.bytes
  offset: span.offset
  kind: route.kind

effect: copy(dst, held + offset, count)

cases:
  whole-allocation:
    bugs:
      - id: amd-array-copy-node-default-kind
        when: route.memory == pageable
      - id: amd-exec-copy-node-runs-when-set
        when: route.memory == pageable
  copies-nothing-yet:
    params: {route: all}
    effect: []
    then: []
    bugs:
      - id: amd-exec-copy-node-runs-when-set
        when: route.memory == pageable

negative:
  wrong-kind:
    expect: {nvidia: hipErrorInvalidMemcpyDirection, default: hipErrorInvalidValue}
  direction-changed:
    args:
      dst: buffer(pinned, 128)
      kind: hipMemcpyDeviceToHost
    expect: hipErrorInvalidValue
  memory-of-another-device:
    devices: 2
    args:
      dst: on(dev[1], buffer(device, 128))
    expect: hipErrorInvalidValue
