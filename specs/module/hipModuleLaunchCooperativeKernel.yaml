api: hipModuleLaunchCooperativeKernel
summary: Runs a module's kernel with all of its blocks resident at once.
include: [launches-a-kernel, launches-from-a-module]
requires:
  - attribute(hipDeviceAttributeCooperativeLaunch)
  - kernels or since(7, 2) # Older releases of HIP run it even in a capture.

given:
  resident: >-
    attribute(hipDeviceAttributeMultiprocessorCount)
    * hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(_, kernel, 256, 0)

args:
  f: kernel
  gridDimX: 2
  gridDimY: 1
  gridDimZ: 1
  blockDimX: 64
  blockDimY: 1
  blockDimZ: 1
  sharedMemBytes: 0
  stream: s
  kernelParams: [values, values + 8, values + 16]

effect: fill(a, 0x11223344, 0 if captured else words, 4)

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
