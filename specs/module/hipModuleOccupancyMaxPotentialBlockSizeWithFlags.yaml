extends: hipModuleOccupancyMaxPotentialBlockSize.yaml
api: hipModuleOccupancyMaxPotentialBlockSizeWithFlags
summary: Suggests a block size for a kernel, and the least grid that fills the device with it, with flags.

args:
  flags: hipOccupancyDefault

cases:
  without-caching-override:
    args: {flags: hipOccupancyDisableCachingOverride}

negative:
  no-such-flag:
    args: {flags: 2}
    expect: hipErrorInvalidValue
