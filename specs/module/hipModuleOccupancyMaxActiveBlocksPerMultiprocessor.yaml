extends: kernel.yaml
api: hipModuleOccupancyMaxActiveBlocksPerMultiprocessor
summary: Says how many blocks of a kernel fit on one multiprocessor at a time.
tags: [module, occupancy]

params:
  threads: [256, 128, 512, 1024]

given:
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
  part-of-a-warp-costs-a-whole-one:
    args: {blockSize: 257}
    then:
      - check: numBlocks == capacity / (256 + warp)
  one-thread:
    args: {blockSize: 1}
    then:
      - check: numBlocks == hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(_, kernel, warp, 0)
      - check: numBlocks > 0
  block-too-large:
    args:
      blockSize: attribute(hipDeviceAttributeMaxThreadsPerBlock) + 1
    then:
      - check: numBlocks == 0
  shared-memory-decides:
    params:
      bytes: [32KiB, 48KiB]
    args: {blockSize: 64, dynSharedMemPerBlk: bytes}
    then:
      - check: numBlocks == shared / (bytes + attribute(hipDeviceAttributeReservedSharedMemPerBlock))
  too-much-shared-memory:
    args: {dynSharedMemPerBlk: shared + 1}
    then:
      - check: numBlocks == 0

negative:
  null-output:
    args: {numBlocks: null}
    expect: hipErrorInvalidValue
  null-kernel:
    args: {f: null}
    expect: {nvidia: hipErrorInvalidHandle, default: hipErrorInvalidValue}
  no-threads:
    params:
      number: {zero: 0, negative: -1}
    args: {blockSize: number}
    expect: hipErrorInvalidValue
