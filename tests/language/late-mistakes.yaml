# Mistakes in a spec that only the runtime's answers bring out. Each is its own case's error.
extends: base/copy.yaml  #=> passed
given:
  four: hipGetDeviceCount(_)
  list: [1, 2]
  place: {x: 1}

cases:
  division-by-zero:
    before:
      - check: 1 / (four - 4) == 0  #=> error by spec: zero
  remainder-by-zero:
    before:
      - check: 1 % (four - 4) == 0  #=> error by spec: zero
  index-past-the-end:
    before:
      - check: list[four] == 0  #=> error by spec: 4
  negative-index:
    before:
      - check: list[3 - four] == 2  #=> error by spec: -1
  device-that-the-case-lacks:
    before:
      - hipSetDevice(dev[four - 3])  #=> error by spec
  huge-shift:
    before:
      - check: 1 << four * 1000 == 0  #=> error by spec
  huge-product:
    before:
      - check: four * SIZE_MAX * SIZE_MAX * SIZE_MAX == 0  #=> error by spec
  negative-size:
    args:
      sizeBytes: 3 - four  #=> error by spec: size_t
  too-large-for-size-t:
    args:
      sizeBytes: SIZE_MAX + four  #=> error by spec: size_t
  too-large-for-int:
    before:
      - hipSetDevice(UINT_MAX + four - 3)  #=> error by spec: int
  negative-for-unsigned:
    before:
      - hipStreamCreateWithFlags(_, 3 - four)  #=> error by spec: unsigned
  unnamed-field-of-a-map:
    before:
      - check: (place if four == 4 else a).size == 0  #=> error by spec: size
  text-against-number:
    before:
      - check: (four if four == 4 else 'a') != 'four'  #=> error by spec
  no-true-expectation:  #=> error by spec
    expect: {nvidia: hipSuccess}
  effect-past-the-end:
    effect: copy(dst, src, 253 + four)  #=> error by spec
  effect-before-the-start:
    effect: copy(dst - four, src, 8)  #=> error by spec
  effect-reads-past-the-end:
    effect: copy(dst, src + 128 + four, 128)  #=> error by spec
  effect-on-untracked-memory:
    args:
      dst: hipMalloc(_, 256)
    effect: copy(dst, src, sizeBytes)  #=> error by spec
  unspecified-past-the-end:
    effect: unspecified(b, 253 + four)  #=> error by spec
  last-row-past-the-end:
    effect: fill2d(b, 64, 0, 64, four + 1)  #=> error by spec
  rows-that-overflow:
    effect: copy2d(b, SIZE_MAX, a, SIZE_MAX, 1, four)  #=> error by spec
  effect-on-released-memory:
    after:
      - hipFree(b)
      - effect: fill(b, 0, four)  #=> error by spec
  write-past-the-end:
    params: {to: [pageable]}
    after:
      - write(b + 250, 0, four + 3)  #=> error by spec
  write-to-device-memory:
    after:
      - write(b if four == 4 else null, 0)  #=> error by spec
  negative-loop:
    before:
      - for: {i: 3 - four}  #=> error by spec
        steps:
          - check: false
  endless-list:
    before:
      - check: len(each(i, SIZE_MAX - four, i)) > 0  #=> error by spec
  negative-buffer:
    given:
      c: buffer(pageable, 3 - four)  #=> error by spec
  name-from-a-branch-not-taken:
    before:
      - if: four == 5
        steps:
          - let: {late: 1}
      - check: late == 1  #=> error by spec: late
  empty-effects-may-lie-anywhere:  #=> passed
    after:
      - effect:
          - copy(null, null, 0)
          - fill(b + 1MiB, 1, 0)
          - copy2d(null, 0, null, 0, 0, 5)
          - fill2d(null, 8, 1, 8, 0)
          - unspecified(address(8), 0)
          - swap(null, null, 0)

negative:
  a-mistake-is-no-refusal:  #=> error by spec
    args:
      sizeBytes: 3 - four
    expect: error
  a-mistake-is-not-undefined-behaviour:  #=> error by spec
    args:
      sizeBytes: 3 - four
    expect: any
