api: hipMipmappedArrayGetMemoryRequirements
summary: Gives the size and the alignment of the memory that a mipmapped array needs.
tags: [array, mipmap]

params:
  side: [256, 33, 1024]
  levels: [3, 1]

given:
  element: {x: 32, f: hipChannelFormatKindUnsigned}
  shape: {width: side, height: side}
  # CUDA answers only for an array that has no memory yet. HIP has no name for that flag.
  deferred: 0x80 if nvidia else hipArrayDefault
  chain: hipMallocMipmappedArray(_, element, shape, levels, deferred)
  texels: side * side + (0 if levels == 1 else (side / 2) * (side / 2) + (side / 4) * (side / 4))

args:
  memoryRequirements: _
  mipmap: chain
  device: home

then: &checks
  - check:
      - memoryRequirements.size >= 4 * texels
      - memoryRequirements.size <= 8 * texels + 2MiB
      - memoryRequirements.alignment > 0
      - memoryRequirements.alignment & (memoryRequirements.alignment - 1) == 0

include:
  - on-each-device
  - harmless-during-capture
  - repeatable: {checks: *checks}

negative:
  null-output:
    args: {memoryRequirements: null}
    expect: hipErrorInvalidValue
  null-mipmapped-array:
    args: {mipmap: null}
    expect: {nvidia: hipErrorInvalidValue, default: error}
  has-its-memory:
    requires: [nvidia]
    args:
      mipmap: hipMallocMipmappedArray(_, element, shape, levels, hipArrayDefault)
    expect: hipErrorInvalidValue
