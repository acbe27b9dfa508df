api: hipOccupancyMaxPotentialBlockSize
summary: Suggests a block size for a host function's kernel, and the least grid that fills the device with it.
tags: [module, occupancy]
omit: [from-another-device]

params:
  limit: [0, 128, 256, 1024, 2048]

given:
  kernel: host_symbol('hipspec_fill')
  most: attribute(hipDeviceAttributeMaxThreadsPerBlock)
  units: hipDeviceGetAttribute(_, hipDeviceAttributeMultiprocessorCount, home)

args:
  gridSize: _
  blockSize: _
  f: kernel
  dynSharedMemPerBlk: 0
  blockSizeLimit: limit

then: &checks
  - check: blockSize > 0 and blockSize <= min(most, blockSizeLimit if blockSizeLimit > 0 else most)
    name: within-limit
  - check: gridSize == units * hipOccupancyMaxActiveBlocksPerMultiprocessor(_, f, blockSize, dynSharedMemPerBlk)
  - if: dynSharedMemPerBlk == 0 and blockSizeLimit % 128 == 0
    steps:
      - check: gridSize * blockSize == units * attribute(hipDeviceAttributeMaxThreadsPerMultiProcessor)

include:
  - on-each-device
  - suggests-a-block-size
  - harmless-during-capture
  - repeatable: {checks: *checks}

negative:
  null-function:
    args: {f: null}
    expect: hipErrorInvalidDeviceFunction
  not-a-kernel:
    args:
      f: host_symbol('hipspec_constant')
    expect: hipErrorInvalidDeviceFunction
