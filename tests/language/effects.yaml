extends: base/copy.yaml  #=> passed
given:
  h: buffer(pinned, 256)

cases:
  a-list-applies-in-order:  #=> passed
    effect:
      - fill(b, 1, 128)
      - copy(b, a, 128)
  the-other-order:  #=> failed by data
    effect:
      - copy(b, a, 128)
      - fill(b, 1, 128)
  each-works-on-effects:  #=> passed
    effect: each(i, 4, copy(b + 32 * i, a + 32 * i, 32))
  each-nests:  #=> passed
    effect: each(i, 2, each(j, 2, copy(b + 64 * i + 32 * j, a + 64 * i + 32 * j, 32)))
  each-one-short:  #=> failed by data
    effect: each(i, 3, copy(b + 32 * i, a + 32 * i, 32))
  if-works-on-effects:  #=> passed
    effect: fill(b, 0, 256) if sizeBytes == 0 else copy(b, a, 128)
  if-may-choose-none:  #=> passed
    args: {sizeBytes: 0}
    effect: copy(b, a, 128) if sizeBytes else []
  if-chooses-the-wrong-one:  #=> failed by data
    effect: "[] if sizeBytes else copy(b, a, 128)"
  effects-chain-through-the-shadow:  #=> passed
    after:
      - do: hipMemcpy(h, b + 64, 128, hipMemcpyDefault)
        effect: copy(h, b + 64, 128)
  a-copy-takes-the-source-as-it-was-then:  #=> passed
    after:
      - do: hipMemset(a, 9, 256)
        effect: fill(a, 9, 256)

  fill-bytes:  #=> passed
    steps:
      - do: hipMemset(b + 3, 0x1234, 10)
        effect: fill(b + 3, 0x1234, 10)
  fill-counts-elements:  #=> passed
    steps:
      - do: hipMemsetD32(b, 0x01020304, 5)
        effect: fill(b, 0x01020304, 5, 4)
      - do: hipMemsetD16(a, 0xBEEF, 7)
        effect: fill(a, 0xBEEF, 7, 2)
  fill-is-little-endian:  #=> passed
    steps:
      - do: hipMemsetD32(b, 0x01020304, 1)
        effect: each(i, 4, fill(b + i, 4 - i, 1))
  fill-with-a-negative-value:  #=> passed
    steps:
      - do: hipMemset(b, 255, 16)
        effect: fill(b, -1, 2, 8)
  fill-with-another-value:  #=> failed by data
    steps:
      - do: hipMemset(b, 1, 16)
        effect: fill(b, 1, 4, 4)
  fill2d:  #=> passed
    steps:
      - do: hipMemset2D(b, 32, 7, 10, 5)
        effect: fill2d(b, 32, 7, 10, 5)
  fill2d-width-in-elements-pitch-in-bytes:  #=> passed
    steps:
      - do: hipMemset2D(b, 32, 7, 12, 5)
        effect: fill2d(b, 32, 0x07070707, 3, 5, 4)
  fill2d-last-row-ends-at-the-end:  #=> passed
    steps:
      - do: hipMemset(b, 7, 16)
      - do: hipMemset(b + 240, 7, 16)
        effect: fill2d(b, 240, 7, 16, 2)
  fill2d-with-another-pitch:  #=> failed by data
    steps:
      - do: hipMemset2D(b, 32, 7, 10, 5)
        effect: fill2d(b, 16, 7, 10, 5)
  fill3d:  #=> passed
    given: &box
      volume: pitched(device, 8, 4, 3)
    steps:
      - do: "hipMemset3D(volume, 7, {width: 5, height: 3, depth: 2})"
        effect: fill3d(volume, 7, [5, 3, 2])
  fill3d-of-fewer-slices:  #=> failed by data
    given: *box
    steps:
      - do: "hipMemset3D(volume, 7, {width: 5, height: 3, depth: 2})"
        effect: fill3d(volume, 7, [5, 3, 1])
  copy2d:  #=> passed
    steps:
      - do: hipMemcpy2D(b + 1, 32, a + 2, 48, 10, 5, hipMemcpyDefault)
        effect: copy2d(b + 1, 32, a + 2, 48, 10, 5)
  copy2d-with-pitches-swapped:  #=> failed by data
    steps:
      - do: hipMemcpy2D(b, 32, a, 48, 10, 5, hipMemcpyDefault)
        effect: copy2d(b, 48, a, 32, 10, 5)
  swap:  #=> passed
    steps:
      - do: hipMemcpy(h, a, 64, hipMemcpyDefault)
        effect: copy(h, a, 64)
      - hipMemcpy(a, b, 64, hipMemcpyDefault)
      - do: hipMemcpy(b, h, 64, hipMemcpyDefault)
        effect: swap(a, b, 64)
  a-copy-is-no-swap:  #=> failed by data
    effect: swap(dst, src, sizeBytes)

  unspecified:  #=> passed
    effect: unspecified(b, 128)
  unspecified-covers-only-its-range:  #=> failed by data
    effect: unspecified(b + 8, 120)
  unspecified-travels-with-a-copy:  #=> passed
    before:
      - do: hipMemset(a, 0, 64)
        effect: unspecified(a, 64)
  what-was-specified-still-is-after-that-copy:  #=> failed by data
    before:
      - do: hipMemset(a, 0, 96)
        effect:
          - unspecified(a, 96)
          - fill(a + 64, 0, 32)
    after:
      - hipMemset(b + 64, 1, 32)
  a-copy-specifies-again:  #=> failed by data
    before:
      - effect: unspecified(b, 256)
    after:
      - hipMemset(b, 0, 16)
  a-fill-specifies-again:  #=> failed by data
    effect:
      - unspecified(b, 256)
      - fill(b, 0, 16)
  a-write-specifies-again:  #=> failed by data
    after:
      - effect: unspecified(h, 256)
      - write(h, 1, 4)
      - hipMemset(h, 2, 4)
  unspecified-travels-with-a-swap:  #=> failed by data
    steps:
      - effect:
          - unspecified(a, 64)
          - swap(a, b, 64)

  an-effect-step-changes-only-the-shadow:  #=> failed by data
    after:
      - effect: fill(h, 0, 16)
  an-effect-step-may-follow-the-work:  #=> passed
    after:
      - hipMemset(h, 0, 16)
      - effect: fill(h, 0, 16)
  an-expected-refusal-applies-no-effect:  #=> passed
    after:
      - do: hipMemset(null, 0, 16)
        expect: hipErrorInvalidValue
        effect: fill(h, 0, 16)
  success-among-several-codes-applies-it:  #=> passed
    expect: [hipErrorInvalidValue, hipSuccess]

  write-stores-little-end-first:  #=> passed
    steps:
      - write(h, 0x0102030405060708, 2, 8)
      - write(h + 16, 0xAABB)
      - write(h + 17, -2, 3, 2)
      - effect:
          - each(i, 16, fill(h + i, 8 - i % 8, 1))
          - fill(h + 16, 0xBB, 1)
          - fill(h + 17, 0xFFFE, 3, 2)
  write-stores-a-pointer:  #=> passed
    steps:
      - write(h, b + 1, 1, 8)
      - effect: fill(h, b + 1 - address(0), 1, 8)
  write-really-stores:  #=> failed by data
    steps:
      - write(h, 5, 8)
      - effect: fill(h, 6, 8)
