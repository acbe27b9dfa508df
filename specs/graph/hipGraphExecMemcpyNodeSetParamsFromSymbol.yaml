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
    bugs:
      - id: amd-exec-copy-node-runs-when-set
        when: route.memory == pageable

negative:
  null-dst:
    args: {dst: null}
    expect: hipErrorInvalidValue
  past-end-of-dst:
    args: {dst: b + 100}
    expect: hipErrorInvalidValue
    bugs: [amd-symbol-node-checks-one-end]
  wrong-kind:
    params:
      wrong: {reversed: hipMemcpyHostToDevice}
