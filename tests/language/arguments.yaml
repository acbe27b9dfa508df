api: hipMemcpyBatchAsync  #=> passed
params:
  order:
    stream: {srcAccessOrder: hipMemcpySrcAccessOrderStream}
given:
  a: each(i, 3, buffer(device, 64))
  b: each(i, 3, buffer(device, 64))
  lengths: [8, 16, 32]
  place: {type: hipMemLocationTypeDevice}
  four: hipGetDeviceCount(_)
args:
  dsts: b
  srcs: a
  sizes: lengths
  count: 3
  attrs: [order]
  attrsIdxs: [0]
  numAttrs: 1
  failIdx: null
  stream: hipStreamCreate(_)
effect: each(i, count, copy(dsts[i], srcs[i], sizes[i]))

cases:
  a-path-changes-a-copy:  #=> passed
    args:
      sizes[1]: 5
    after:
      - check: sizes == [8, 5, 32] and lengths == [8, 16, 32]
  the-change-reaches-the-runtime:  #=> failed by data
    args:
      sizes[1]: 5
    effect: each(i, 3, copy(b[i], a[i], lengths[i]))
  an-index-is-an-expression:  #=> passed
    params: {at: [0, 2]}
    args:
      sizes[len(lengths) - 1 - at]: 1
    after:
      - check: sizes[2 - at] == 1 and sizes[1] == 16
  an-index-past-the-end:  #=> error by spec
    args:
      sizes[four]: 1
  a-change-does-not-outlast-its-step:  #=> passed
    steps:
      - call:
          sizes[0]: 1
      - call
      - check: sizes[0] == 8
  the-case-changes-first-and-then-the-step:  #=> passed
    args:
      sizes: [1, 2, 3]
      sizes[2]: 9
    steps:
      - call:
          sizes[0]: 7
      - check: sizes == [7, 2, 9]
  a-step-replaces-what-the-case-changed:  #=> passed
    args:
      sizes[2]: 9
    steps:
      - call: {sizes: lengths}
      - check: sizes == lengths
  unnamed-fields-are-zero-once-typed:  #=> passed
    after:
      - check: attrs[0].flags == 0 and attrs[0].srcLocHint.id == 0
  a-path-may-name-an-unnamed-field:  #=> passed
    args:
      attrs[0].srcLocHint.id: 2
    after:
      - check: attrs[0].srcLocHint.id == 2 and attrs[0].srcAccessOrder == hipMemcpySrcAccessOrderStream
  a-map-replaces-the-whole-struct:  #=> passed
    args:
      attrs[0].srcLocHint.id: 2
    steps:
      - call:
          attrs[0].srcLocHint: place
      - check: attrs[0].srcLocHint.id == 0 and attrs[0].srcLocHint.type == hipMemLocationTypeDevice
  a-list-takes-its-type-where-it-is-used:  #=> passed
    given:
      zero: [0]
    args: {attrsIdxs: zero}
    before:
      - hipMemcpy(b[0], a[0], zero[0], hipMemcpyDefault)
  a-member-that-does-not-fit:  #=> error by spec: size_t
    given:
      lengths: [8, 3 - four, 32]
  a-replaced-argument-is-not-evaluated:  #=> passed
    given:
      lengths: [8, 3 - four, 32]
    args:
      sizes: [1, 1, 1]
  nor-is-it-checked:  #=> passed
    given: {lengths: "'text'"}
    args:
      sizes: [1, 1, 1]
  nor-when-a-step-replaces-it:  #=> passed
    args:
      stream: hipStreamCreateWithFlags(_, 999)
    steps:
      - call: {stream: null}
