api: hipGraphExecMemcpyNodeSetParamsFromSymbol
summary: Makes a memcpy node of an executable graph copy bytes out of another device variable, to another place.
extends: hipGraphExecMemcpyNodeSetParamsToSymbol.yaml
omit: [src, null-src, past-end-of-src]

params:
  route:
    pageable: {kind: hipMemcpyDeviceToHost}
    pinned: {kind: hipMemcpyDeviceToHost}

given:
  old: buffer(route.memory, 256)
  ones: track(device, hipGetSymbolAddress(_, host_symbol('hipspec_constant')), 256)
  n: hipGraphAddMemcpyNodeFromSymbol(_, g, null, 0, old, host_symbol('hipspec_constant'), 256, 0, route.kind)

args:
  dst: b + 3

effect: copy(dst, held + offset, count)

cases:
  copies-nothing-yet:
    known:
      amd and since(6, 4) and not since(7, 2) and route.memory == pageable:
        fails: data
        why: A copy between host and device is carried out by the call that sets it, with no launch (6.4.3).

negative:
  null-dst:
    args: {dst: null}
    expect: hipErrorInvalidValue
  past-end-of-dst:
    args: {dst: b + 100}
    expect: hipErrorInvalidValue
    known:
      amd:
        fails: hipSuccess
        why: Only the variable's end of the copy is checked against its size (6.3.3, 6.4.3, 7.2.4).
  wrong-kind:
    params:
      wrong: {reversed: hipMemcpyHostToDevice}
