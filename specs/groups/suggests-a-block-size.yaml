group: suggests-a-block-size
summary: What holds for a function that suggests a block size for `kernel`.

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
