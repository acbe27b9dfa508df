api: hipModuleOccupancyMaxActiveBlocksPerMultiprocessor
summary: Says how many blocks of a kernel fit on one multiprocessor at a time.
include: [counts-active-blocks]
tags: [module, occupancy]

params:
  threads: [256, 128, 512, 1024]

given:
  m: hipModuleLoadData(_, kernel_image())
  kernel: hipModuleGetFunction(_, m, 'hipspec_fill')
  warp: attribute(hipDeviceAttributeWarpSize)
  capacity: attribute(hipDeviceAttributeMaxThreadsPerMultiProcessor)
  shared: attribute(hipDeviceAttributeMaxSharedMemoryPerMultiprocessor)

args:
  numBlocks: _
  f: kernel
  blockSize: threads
  dynSharedMemPerBlk: 0

# The kernel needs so few registers that the count of threads decides.
then:
  - check: numBlocks == capacity / threads

cases:
  one-thread:
    args: {blockSize: 1}
    then:
      - check: numBlocks == hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(_, kernel, warp, 0)
      - check: numBlocks > 0

negative:
  null-kernel:
    args: {f: null}
    expect: {nvidia: hipErrorInvalidHandle, default: hipErrorInvalidValue}
