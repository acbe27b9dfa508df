api: hipModuleOccupancyMaxPotentialBlockSize
summary: Suggests a block size for a kernel, and the least grid that fills the device with it.
include: [suggests-a-block-size]
tags: [module, occupancy]

params:
  limit: [0, 128, 256, 1024, 2048]

given:
  m: hipModuleLoadData(_, kernel_image())
  kernel: hipModuleGetFunction(_, m, 'hipspec_fill')
  most: attribute(hipDeviceAttributeMaxThreadsPerBlock)
  units: attribute(hipDeviceAttributeMultiprocessorCount)

args:
  gridSize: _
  blockSize: _
  f: kernel
  dynSharedMemPerBlk: 0
  blockSizeLimit: limit

then:
  - check: blockSize > 0 and blockSize <= min(most, blockSizeLimit if blockSizeLimit > 0 else most)
  - check: gridSize == units * hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(_, f, blockSize, dynSharedMemPerBlk)
  - if: dynSharedMemPerBlk == 0 and blockSizeLimit % 128 == 0
    steps:
      - check: gridSize * blockSize == units * attribute(hipDeviceAttributeMaxThreadsPerMultiProcessor)

negative:
  null-kernel:
    args: {f: null}
    expect: {nvidia: hipErrorInvalidHandle, default: hipErrorInvalidValue}
