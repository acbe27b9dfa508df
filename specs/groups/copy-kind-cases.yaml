group: copy-kind-cases
summary: What a copy of one run of bytes makes of its `kind` argument.
# The cases vary the spec's axes `from` and `to` (the kinds of memory) and `bytes` (the length of the run).

cases:
  inferred-direction:
    params: {from: all, to: all}
    args: {kind: hipMemcpyDefault}
  without-compute-units:
    params: {bytes: all}
    args: {kind: hipMemcpyDeviceToDeviceNoCU}
  without-compute-units-unaligned:
    params:
      bytes: {1003: 1003, 1MiB+3: 1MiB + 3}
    args: {dst: b + 3, src: a + 1, kind: hipMemcpyDeviceToDeviceNoCU}
  onto-itself:
    summary: A run that is copied onto itself stays as it is.
    params: {from: [device, pinned]}
    args: {dst: a, kind: hipMemcpyDefault}
  zero-bytes-of-no-kind:
    args: {sizeBytes: 0, kind: 5}
  feeds-a-kernel:
    requires: [kernels]
    params: {from: [device, pageable, pinned, registered], to: [device]}
    given:
      squares: buffer(device, b.size)
    then:
      - launch(s, square, squares, b, b.size)

negative:
  no-such-kind:
    params:
      number: {above-default: 5, negative: -1}
    args: {kind: number}
    expect: hipErrorInvalidMemcpyDirection
  pageable-called-device:
    params:
      from: [pageable]
      to: [pageable]
      direction: [hipMemcpyHostToDevice, hipMemcpyDeviceToHost]
    args: {kind: direction}
    expect:
      # With XNACK a device reaches pageable memory, so that may stand at either end.
      amd and attribute(hipDeviceAttributePageableMemoryAccess): hipSuccess
      default: hipErrorInvalidValue
  null-in-each-direction:
    params:
      from: [device, pinned]
      to: [device, pinned]
      side: {src: 0, dst: 1}
    where: from == pinned or to == pinned
    args:
      src: null if side == 0 else a
      dst: null if side == 1 else b
    expect: hipErrorInvalidValue
