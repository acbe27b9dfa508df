api: hipModuleLaunchCooperativeKernel
summary: Runs a module's kernel with all of its blocks resident at once.
include: [on-each-device, launches-a-kernel, launches-from-a-module]
omit: [from-another-device]
requires:
  - attribute(hipDeviceAttributeCooperativeLaunch)
  # Older releases of HIP run it even in a capture, which leaves only the case that launches nothing.
  - kernels or since(7, 2) or words == 0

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
  captured-in-every-stream:
    bugs: [amd-module-cooperative-launch-ignores-capture]
  captured-again-and-again:
    bugs: [amd-module-cooperative-launch-ignores-capture]
  node-has-its-shape:
    bugs: [amd-module-cooperative-launch-ignores-capture]
  captured-and-launched:
    bugs: [amd-module-cooperative-launch-ignores-capture]
  largest-grid:
    args: {gridDimX: resident, blockDimX: 256}
  refusals-without-a-control:
    summary: The refusals of the negative cases, for a runtime on which their control cannot run.
    requires:
      - not kernels and not since(7, 2)
    params: {words: [0]}
    setup: []
    steps:
      - call: {f: null}
        expect: hipErrorInvalidHandle
      - call: {kernelParams: null}
        expect: hipErrorInvalidValue
      - if: not since(7, 0)
        steps:
          - let:
              gone: hipStreamCreate(_)
          - hipStreamDestroy(gone)
          - call: {stream: gone}
            expect: hipErrorInvalidValue
      - call: {blockDimX: 1025}
        expect: hipErrorInvalidValue
      - call: {gridDimY: 0}
        expect:
          not since(6, 4): hipErrorInvalidConfiguration
          default: hipErrorInvalidValue
      - call: {gridDimX: resident + 1, blockDimX: 256}
        expect: hipErrorCooperativeLaunchTooLarge
      - call:
          sharedMemBytes: attribute(hipDeviceAttributeMaxSharedMemoryPerBlock) + 1
        expect: hipErrorInvalidValue
    then: []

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
