group: occupancy-flags
summary: The `flags` of an occupancy function.

cases:
  without-caching-override:
    args: {flags: hipOccupancyDisableCachingOverride}

negative:
  no-such-flag:
    args: {flags: 2}
    expect: hipErrorInvalidValue
