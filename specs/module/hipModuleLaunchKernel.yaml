api: hipModuleLaunchKernel
summary: Runs a module's kernel in stream order.
include:
  - on-each-device
  - from-threads
  - launches-a-kernel:
      shape: "[gridDimX, gridDimY, gridDimZ, blockDimX, blockDimY, blockDimZ]"
  - launches-from-a-module
omit: [from-another-device]

given:
  packed: [HIP_LAUNCH_PARAM_BUFFER_POINTER, values, HIP_LAUNCH_PARAM_BUFFER_SIZE, values + 24, HIP_LAUNCH_PARAM_END]

args:
  f: kernel
  gridDimX: 2
  gridDimY: 1
  gridDimZ: 1
  blockDimX: 64
  blockDimY: 1
  blockDimZ: 1
  sharedMemBytes: 0
  stream: s
  kernelParams: [values, values + 8, values + 16]
  extra: null

effect: fill(a, 0x11223344, 0 if captured else words, 4)

cases:
  packed-arguments:
    args: {kernelParams: null, extra: packed}
  tall-grid:
    params:
      grid: {y: [65535, 1], z: [1, 65535]}
      words: [1]
    args:
      gridDimY: grid[0]
      gridDimZ: grid[1]
  wide-grid:
    args: {gridDimX: 70001}
  many-at-once:
    summary: Each keeps its own arguments, though they are more than AMD's runtime has room for at a time.
    given:
      a: buffer(device, 20KiB)
    steps:
      - write(values + 16, 1, 1, 8)
      - delay(s, 10)
      - for: {i: 5120}
        steps:
          - write(values, a + 4 * i, 1, 8)
          - write(values + 8, i, 1, 4)
          - call: {}
            effect: fill(a + 4 * i, i, 1, 4)
  another-kernel:
    given:
      b: buffer(device, 4KiB)
      c: buffer(device, 4KiB)
    before:
      - write(values, c, 1, 8)
      - write(values + 8, b, 1, 8)
      - do: hipMemsetAsync(b, 7, 4KiB, s)
        effect: fill(b, 7, 4KiB)
    args:
      f: hipModuleGetFunction(_, m, 'hipspec_square')
    effect: fill(c, 49, words)

negative:
  both-kinds-of-arguments:
    args: {extra: packed}
    expect: hipErrorInvalidValue
  unknown-marker:
    args:
      kernelParams: null
      extra:
        - address(77)
        - values
        - HIP_LAUNCH_PARAM_BUFFER_SIZE
        - values + 24
        - HIP_LAUNCH_PARAM_END
    expect: hipErrorInvalidValue
  grid-too-large:
    params:
      grid: {x: [0x80000000, 1, 1], y: [1, 0x400000, 1], z: [1, 1, 0x400000]}
    args:
      gridDimX: grid[0]
      gridDimY: grid[1]
      gridDimZ: grid[2]
    expect: hipErrorInvalidValue
  destroyed-stream:
    summary: HIP 6 looks a stream up before it uses it.
    requires:
      - amd and not since(7, 0)
    given:
      gone: hipStreamCreate(_)
    before:
      - hipStreamDestroy(gone)
    args: {stream: gone}
    expect: hipErrorInvalidValue

unobservable:
  accept a null kernelParams[]: It is undefined on AMD. On NVIDIA `null-argument` sees it.
