extends: module-launch.yaml
api: hipModuleLaunchCooperativeKernel
summary: Runs a module's kernel with all of its blocks resident at once.
requires:
  - attribute(hipDeviceAttributeCooperativeLaunch)
  - kernels or since(7, 2) # Older releases of HIP run it even in a capture.

given:
  resident: >-
    attribute(hipDeviceAttributeMultiprocessorCount)
    * hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(_, kernel, 256, 0)

cases:
  captured:
    bugs: [amd-module-cooperative-launch-ignores-capture]
  captured-and-launched:
    bugs: [amd-module-cooperative-launch-ignores-capture]
  largest-grid:
    args: {gridDimX: resident, blockDimX: 256}

negative:
  grid-too-large:
    <<: &refused
      given: {captured: not kernels}
      before:
        - if: captured
          steps:
            - hipStreamEndCapture(s, _)
    args: {gridDimX: resident + 1, blockDimX: 256}
    expect: hipErrorCooperativeLaunchTooLarge
  too-much-shared-memory:
    expect: {nvidia: hipErrorCooperativeLaunchTooLarge, default: hipErrorInvalidValue}
  invalidated-capture:
    bugs:
      - id: amd-module-cooperative-launch-ignores-capture
        fails: hipSuccess
