api: hipModuleOccupancyMaxPotentialBlockSize
summary: Suggests a block size for a kernel, and the least grid that fills the device with it.
tags: [module, occupancy]

params:
  limit: [0, 128, 256, 1024, 2048]

given:
  m: hipModuleLoadData(_, kernel_image())
  kernel: hipModuleGetFunction(_, m, 'hipspec_fill')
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
  - check: gridSize == units * hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(_, f, blockSize, dynSharedMemPerBlk)
  - if: dynSharedMemPerBlk == 0 and blockSizeLimit % 128 == 0
    steps:
      - check: gridSize * blockSize == units * attribute(hipDeviceAttributeMaxThreadsPerMultiProcessor)

include:
  - on-each-device
  - suggests-a-block-size
  - harmless-during-capture
  - repeatable: {checks: *checks}

cases:
  from-another-device:
    bugs: [amd-kernel-of-another-device]

negative:
  null-kernel:
    args: {f: null}
    expect: {nvidia: hipErrorInvalidHandle, default: hipErrorInvalidValue}
