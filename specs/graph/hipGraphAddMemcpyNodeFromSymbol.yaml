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
    known:
      amd:
        fails: hipSuccess
        why: Only the variable's end of the copy is checked against its size (6.3.3, 6.4.3, 7.2.4).
  wrong-kind:
    params:
      wrong: {reversed: hipMemcpyHostToDevice}
