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
    known: &not-captured
      amd and not since(7, 2):
        fails: check
        why: HIP runs the kernel instead of capturing it (6.3.3, 6.4.3).
  captured-and-launched:
    known: *not-captured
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
    known:
      amd and not since(7, 2):
        fails: hipSuccess
        why: HIP runs the kernel instead of capturing it (6.3.3, 6.4.3).
