api: hipGraphAddMemcpyNodeFromSymbol
summary: Adds a node that copies bytes out of a device variable when its graph is launched.
extends: hipGraphAddMemcpyNodeToSymbol.yaml
omit: [src, null-src, past-end-of-src]

params:
  route:
    pageable: {kind: hipMemcpyDeviceToHost}
    pinned: {kind: hipMemcpyDeviceToHost}

args:
  dst: b + 3

effect: copy(dst, held + offset, count)

cases:
  after-its-dependency:
    given:
      paint: {dst: held}
    before:
      - effect: fill(held, 0x5A, 32)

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
