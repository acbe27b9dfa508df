api: hipOccupancyAvailableDynamicSMemPerBlock
summary: Says how much dynamic shared memory each block may have, if so many blocks are to fit on one multiprocessor.
tags: [module, occupancy]
omit: [from-another-device]

# HIP 7.2 answers only on device 0, so that is where most cases ask.
devices: all
requires:
  - nvidia or min(dev) == 0

params:
  blocks: [2, 1, 7, 8, 16]
  threads: [64, 128]

given:
  home: min(dev)
  at_home: hipSetDevice(home)
  kernel: host_symbol('hipspec_fill')
  allowed: hipFuncGetAttributes(_, kernel).maxDynamicSharedSizeBytes

args: {dynamicSmemSize: _, f: kernel, numBlocks: blocks, blockSize: threads}

# A device hands out shared memory in pieces of at most 2 KiB.
then: &checks
  - check: dynamicSmemSize <= allowed
  - check: hipOccupancyMaxActiveBlocksPerMultiprocessor(_, f, threads, dynamicSmemSize) >= blocks
    name: they-fit
  - check: dynamicSmemSize == allowed or hipOccupancyMaxActiveBlocksPerMultiprocessor(_, f, threads, dynamicSmemSize + 2KiB) < blocks
    name: no-more-fits
bugs:
  # With fewer blocks, the kernel's own limit is the answer.
  - id: nvidia-available-shared-memory-too-large
    when: >-
      blocks * (attribute(hipDeviceAttributeMaxSharedMemoryPerBlock) + attribute(hipDeviceAttributeReservedSharedMemPerBlock))
      > attribute(hipDeviceAttributeMaxSharedMemoryPerMultiprocessor)

include:
  - on-each-device
  - harmless-during-capture
  - repeatable: {checks: *checks}

cases:
  on-each-device:
    bugs:
      - id: amd-available-shared-memory-on-later-device
        when: rank > 0

negative:
  null-output:
    args: {dynamicSmemSize: null}
    expect: {nvidia: any, default: hipErrorInvalidValue}  # CUDA writes through it.
  null-function:
    args: {f: null}
    expect: hipErrorInvalidDeviceFunction
  no-blocks:
    params: &none
      number: {zero: 0, negative: -1}
    args: {numBlocks: number}
    expect: hipErrorInvalidValue
  no-threads:
    params: *none
    args: {blockSize: number}
    expect: hipErrorInvalidValue
