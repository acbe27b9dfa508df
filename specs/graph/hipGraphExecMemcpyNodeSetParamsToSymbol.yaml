api: hipGraphExecMemcpyNodeSetParamsToSymbol
summary: Makes a memcpy node of an executable graph copy other bytes into another device variable.
extends: base/set-in-executable.yaml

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
    expect: {nvidia: hipErrorInvalidMemcpyDirection, default: hipErrorInvalidValue}
