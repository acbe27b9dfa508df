extends: launch.yaml
api: hipModuleLaunchCooperativeKernel
summary: Runs a module's kernel with all of its blocks resident at once.
requires:
  - kernels
  - attribute(hipDeviceAttributeCooperativeLaunch)

given:
  resident: >-
    attribute(hipDeviceAttributeMultiprocessorCount)
    * hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(_, kernel, 256, 0)

cases:
  largest-grid:
    args: {gridDimX: resident, blockDimX: 256}

negative:
  grid-too-large:
    args: {gridDimX: resident + 1, blockDimX: 256}
    expect: hipErrorCooperativeLaunchTooLarge
  too-much-shared-memory:
    # For HIP 7 its notes give one code, and AMD's later source the other.
    expect:
      nvidia: hipErrorCooperativeLaunchTooLarge
      amd and since(7, 0): [hipErrorCooperativeLaunchTooLarge, hipErrorInvalidValue]
      default: hipErrorInvalidValue
