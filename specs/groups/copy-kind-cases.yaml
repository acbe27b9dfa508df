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
    expect: hipErrorInvalidValue
