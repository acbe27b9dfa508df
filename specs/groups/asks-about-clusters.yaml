group: asks-about-clusters
summary: A question about launching `kernel` in clusters of blocks, as `config` says.
takes:
  - output
tags: [module, occupancy]
requires:
  - nvidia and attribute(hipDeviceAttributeComputeCapabilityMajor) >= 9  # No AMD device with clusters has been measured.

given:
  kernel: host_symbol('hipspec_fill')

negative:
  null-output:
    args: {$output: null}
    expect: hipErrorInvalidValue
  null-function:
    args: {f: null}
    expect: hipErrorInvalidDeviceFunction
  null-config:
    args: {config: null}
    expect: any
  no-threads:
    args: {config.blockDim.x: 0}
    expect: hipErrorInvalidValue
