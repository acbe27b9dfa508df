# A base: what the launches of a module's kernel share.
extends: kernel.yaml
tags: [module, launch]
requires:
  - kernels or not runs

params:
  runs: [true]
  to: [device, pinned, managed]
  words: [1000, 1]

given:
  a: buffer(to, 4KiB)
  s: hipStreamCreate(_)
  # The kernel's three arguments, laid out as it takes them, and then their size.
  values: buffer(pageable, 32)

setup:
  - write(values, a, 1, 8)
  - write(values + 8, 0x11223344, 1, 8)
  - write(values + 16, words, 1, 8)
  - write(values + 24, 24, 1, 8)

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

effect: fill(a, 0x11223344, words, 4)

then:
  - hipStreamSynchronize(stream)
  - verify(a)

cases:
  shapes:
    params:
      shape:
        one-thread: {grid: [1, 1, 1], block: [1, 1, 1]}
        largest-block: {grid: [1, 1, 1], block: [1024, 1, 1]}
        three-dimensions: {grid: [2, 3, 4], block: [8, 4, 2]}
    args:
      gridDimX: shape.grid[0]
      gridDimY: shape.grid[1]
      gridDimZ: shape.grid[2]
      blockDimX: shape.block[0]
      blockDimY: shape.block[1]
      blockDimZ: shape.block[2]
  most-shared-memory:
    args:
      sharedMemBytes: attribute(hipDeviceAttributeMaxSharedMemoryPerBlock)
  in-stream-order:
    params:
      to: [pinned]
      kind:
        non-blocking: "'non-blocking'"
        null-stream: "'null'"
        per-thread: "'per-thread'"
    given:
      s: >-
        null if kind == 'null' else hipStreamPerThread if kind == 'per-thread'
        else hipStreamCreateWithFlags(_, hipStreamNonBlocking)
    before:
      - delay(s, 3)
      - launch(s, host_fill, a, 0x55667788, 1024)
  arguments-are-copied-at-once:
    before:
      - delay(s, 3)
    steps:
      - call
      - write(values + 8, 0x55667788, 1, 8)

negative:
  null-kernel:
    args: {f: null}
    expect: hipErrorInvalidHandle
  no-arguments:
    args: {kernelParams: null}
    expect: hipErrorInvalidValue
  empty-grid:
    params:
      grid: {x: [0, 1, 1], y: [1, 0, 1], z: [1, 1, 0]}
    args:
      gridDimX: grid[0]
      gridDimY: grid[1]
      gridDimZ: grid[2]
    expect:
      amd and not since(7, 0): hipErrorInvalidConfiguration
      default: hipErrorInvalidValue
  empty-block:
    params:
      block: {x: [0, 1, 1], y: [1, 0, 1], z: [1, 1, 0]}
    args:
      blockDimX: block[0]
      blockDimY: block[1]
      blockDimZ: block[2]
    expect:
      amd and not since(7, 0): hipErrorInvalidConfiguration
      default: hipErrorInvalidValue
  block-too-large:
    params:
      block: {x: [1025, 1, 1], y: [1, 1025, 1], z: [1, 1, 1025], in-all: [16, 16, 5]}
    args:
      blockDimX: block[0]
      blockDimY: block[1]
      blockDimZ: block[2]
    # HIP 7.0's notes give the first code, and AMD's later source the second.
    expect:
      amd and since(7, 0): [hipErrorInvalidConfiguration, hipErrorInvalidValue]
      default: hipErrorInvalidValue
  too-much-shared-memory:
    args:
      sharedMemBytes: attribute(hipDeviceAttributeMaxSharedMemoryPerBlock) + 1
    expect: hipErrorInvalidValue
  null-argument:
    args:
      kernelParams[1]: null
    expect: hipErrorInvalidValue
    known:
      amd:
        fails: crash
        why: HIP 6.3.3 reads through the null pointer.
