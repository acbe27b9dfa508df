api: hipModuleOccupancyMaxActiveBlocksPerMultiprocessor
summary: Says how many blocks of a kernel fit on one multiprocessor at a time.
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
then: &checks
  - check: numBlocks == capacity / threads

include:
  - on-each-device
  - counts-active-blocks
  - harmless-during-capture
  - repeatable: {checks: *checks}

cases:
  one-thread:
    args: {blockSize: 1}
    then:
      - check: numBlocks == hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(_, kernel, warp, 0)
      - check: numBlocks > 0
  from-another-device:
    bugs: [amd-kernel-of-another-device]

negative:
  null-kernel:
    args: {f: null}
    expect: {nvidia: hipErrorInvalidHandle, default: hipErrorInvalidValue}
