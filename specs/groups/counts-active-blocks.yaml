group: counts-active-blocks
summary: How many blocks of `kernel` fit a multiprocessor, for each size of block and of shared memory.

cases:
  part-of-a-warp-costs-a-whole-one:
    args: {blockSize: 257}
    then:
      - check: numBlocks == capacity / (256 + warp)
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
  no-threads:
    params:
      number: {zero: 0, negative: -1}
    args: {blockSize: number}
    expect: hipErrorInvalidValue
