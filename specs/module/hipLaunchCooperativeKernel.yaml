api: hipLaunchCooperativeKernel
summary: Runs a kernel with all of its blocks resident at once.
include: [on-each-device, launches-a-kernel, launches-by-host-function]
omit: [from-another-device, negative.too-many-threads.expect]
requires:
  - attribute(hipDeviceAttributeCooperativeLaunch)
  # Older releases of HIP run it even in a capture, which leaves only the case that launches nothing.
  - kernels or since(6, 4) or words == 0

given:
  cooperative: true

args:
  f: kernel
  gridDim: blocks
  blockDimX: threads
  kernelParams: [values, values + 8, values + 16]
  sharedMemBytes: shared
  stream: s

effect: fill(a, 0x11223344, 0 if captured else words, 4)

cases:
  captured:
    bugs: [amd-cooperative-launch-ignores-capture]
  captured-in-every-stream:
    bugs: [amd-cooperative-launch-ignores-capture]
  captured-again-and-again:
    bugs: [amd-cooperative-launch-ignores-capture]
  captured-and-launched:
    bugs: [amd-cooperative-launch-ignores-capture]
  node-says-if-cooperative:
    bugs: [amd-cooperative-node-unmarked]
  largest-grid:
    args: {gridDim.x: resident}
  refusals-without-a-control:
    summary: The refusals of the negative cases, for a runtime on which their control cannot run.
    requires:
      - not kernels and not since(6, 4)
    params: {words: [0]}
    setup: []
    steps:
      - call: {f: null}
        expect: hipErrorInvalidDeviceFunction
      - call: {kernelParams: null}
        expect: hipErrorInvalidValue
      - call: {gridDim.y: 0}
        expect: hipErrorInvalidConfiguration
      - call: {gridDim.x: 0x80000000}
        expect: hipErrorInvalidConfiguration
      - call: {gridDim.x: resident + 1}
        expect: hipErrorCooperativeLaunchTooLarge
      - call:
          sharedMemBytes: attribute(hipDeviceAttributeMaxSharedMemoryPerBlock) + 1
        expect: hipErrorCooperativeLaunchTooLarge
      - let:
          threads: {x: 16, y: 16, z: 5}
      - call: {}
        expect: hipErrorInvalidConfiguration
    then: []

negative:
  null-function:
    args: {f: null}
  not-a-kernel:
    args:
      f: host_symbol('hipspec_constant')
    expect: {nvidia: hipErrorInvalidHandle, default: hipErrorInvalidSymbol}
  null-arguments:
    args: {kernelParams: null}
  null-among-arguments:
    args:
      kernelParams[1]: null
  no-blocks:
    args: {gridDim: grid}
  no-threads:
    args: {blockDimX: block}
  too-many-threads:
    args:
      blockDimX: {x: 16, y: 16, z: 5}
    expect: {nvidia: hipErrorInvalidValue, default: hipErrorInvalidConfiguration}
  too-many-blocks:
    args: {gridDim.x: 0x80000000}
  grid-too-large:
    given: {captured: not kernels}
    before:
      - if: captured
        steps:
          - hipStreamEndCapture(s, _)
    args: {gridDim.x: resident + 1}
    expect: hipErrorCooperativeLaunchTooLarge
  too-much-shared-memory:
    expect: hipErrorCooperativeLaunchTooLarge
  invalidated-capture:
    bugs:
      - id: amd-cooperative-launch-ignores-capture
        fails: hipSuccess
