extends: kernel.yaml
api: hipModuleOccupancyMaxPotentialBlockSize
summary: Suggests a block size for a kernel, and the least grid that fills the device with it.
tags: [module, occupancy]

params:
  limit: [0, 128, 256, 1024, 2048]

given:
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

cases:
  with-shared-memory:
    args: {dynSharedMemPerBlk: 48KiB, blockSizeLimit: 128}
  limit-within-a-warp:
    args: {blockSizeLimit: 100}
    bugs: [amd-block-size-exceeds-limit]
  negative-limit:
    args: {blockSizeLimit: -1}
    expect: {nvidia: hipErrorInvalidValue, default: hipSuccess}

negative:
  null-grid:
    args: {gridSize: null}
    expect: hipErrorInvalidValue
  null-block:
    args: {blockSize: null}
    expect: hipErrorInvalidValue
  null-kernel:
    args: {f: null}
    expect: {nvidia: hipErrorInvalidHandle, default: hipErrorInvalidValue}
