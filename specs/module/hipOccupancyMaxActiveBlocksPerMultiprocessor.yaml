extends: hipModuleOccupancyMaxActiveBlocksPerMultiprocessor.yaml
api: hipOccupancyMaxActiveBlocksPerMultiprocessor
summary: Says how many blocks of a host function's kernel fit on one multiprocessor at a time.
omit: [given.m, null-kernel]

given:
  kernel: host_symbol('hipspec_fill')

cases:
  one-thread:
    then:
      - check: numBlocks == hipOccupancyMaxActiveBlocksPerMultiprocessor(_, kernel, warp, 0)
      - check: numBlocks > 0

negative:
  null-function:
    args: {f: null}
    expect: hipErrorInvalidDeviceFunction
  not-a-kernel:
    args:
      f: host_symbol('hipspec_constant')
    expect: {nvidia: hipErrorInvalidHandle, default: hipErrorInvalidDeviceFunction}
