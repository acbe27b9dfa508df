name: store
given:
  a: buffer(device, 32)
  b: buffer(pinned, 32)

cases:
  integers:  #=> passed
    steps:
      - do: hipMemcpy(a + 2, out([1, -2, 3], short), 6, hipMemcpyDefault)
        effect: store(a + 2, short, [1, -2, 3])
  a-wrong-integer:  #=> failed by data: offset 4 | wanted 03
    steps:
      - do: hipMemcpy(a, out([1, 2], int), 8, hipMemcpyDefault)
        effect: store(a, int, [1, 3])
  one-pointer:  #=> passed
    steps:
      - do: hipMemcpy(a, out(b + 1, hipDeviceptr_t), 8, hipMemcpyDefault)
        effect: store(a, hipDeviceptr_t, b + 1)
  no-values:  #=> passed
    steps:
      - do: hipMemset(a, 0, 0)
        effect: store(null, float, [])
  floats-are-equal-as-numbers:  #=> passed
    steps:
      - do: hipMemcpy(a, out([0x3dcccccd, 0x80000000, 0xffffffff, 0x7f800000], unsigned), 16, hipMemcpyDefault)
        effect: store(a, float, [0.1, 0, NAN, INFINITY])
  a-last-digit-counts:  #=> failed by data: the float there is 0.10000001, not 0.1
    steps:
      - do: hipMemcpy(a, out(0x3dccccce, unsigned), 4, hipMemcpyDefault)
        effect: store(a, float, 0.1)
  within-a-tolerance:  #=> passed
    steps:
      - do: hipMemcpy(a + 1, out([1.5, -0.25], float), 8, hipMemcpyDefault)
        effect: store(a + 1, float, [1, 0.25], within = 0.5)
      - do: hipMemcpy(a + 16, out(1.0000000001, double), 8, hipMemcpyDefault)
        effect: store(a + 16, double, 1, within = 1e-9)
  beyond-a-tolerance:  #=> failed by data: the float there is 2.51, not 2.0 within 5.00e-1
    steps:
      - do: hipMemcpy(a, out([1.5, 2.51], float), 8, hipMemcpyDefault)
        effect: store(a, float, [1, 2], within = 0.5)
  a-double-beyond-a-tolerance:  #=> failed by data
    steps:
      - do: hipMemcpy(a, out(1.000000002, double), 8, hipMemcpyDefault)
        effect: store(a, double, 1, within = 1e-9)
  nan-is-near-no-number:  #=> failed by data: NAN
    steps:
      - do: hipMemcpy(a, out(NAN, float), 4, hipMemcpyDefault)
        effect: store(a, float, 1, within = 1e30)
  the-next-byte-is-still-exact:  #=> failed by data: offset 4 | outside
    steps:
      - do: hipMemcpy(a, out([1, 1], float), 8, hipMemcpyDefault)
        effect: store(a, float, 1, within = 1)
  a-copy-keeps-the-tolerance:  #=> passed
    steps:
      - do: hipMemcpy(a, out([1.25, 2.25], float), 8, hipMemcpyDefault)
        effect: store(a, float, [1, 2], within = 0.5)
      - do: hipMemcpy(b + 3, a, 16, hipMemcpyDefault)
        effect: copy(b + 3, a, 16)
  a-later-effect-ends-the-tolerance:  #=> failed by data
    steps:
      - do: hipMemcpy(a, out(1.25, float), 4, hipMemcpyDefault)
        effect:
          - store(a, float, 1, within = 0.5)
          - store(a, unsigned, 0x3f800000)
