extends: hipOccupancyMaxActiveBlocksPerMultiprocessor.yaml
api: hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags
summary: Says how many blocks of a host function's kernel fit on one multiprocessor at a time, with flags.

args:
  flags: hipOccupancyDefault

cases:
  without-caching-override:
    args: {flags: hipOccupancyDisableCachingOverride}

negative:
  no-such-flag:
    args: {flags: 2}
    expect: hipErrorInvalidValue
