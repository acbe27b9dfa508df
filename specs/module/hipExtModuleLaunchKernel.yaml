api: hipExtModuleLaunchKernel
summary: Runs a module's kernel on a grid that is counted in threads, and can record an event at its start and at its end.
include:
  - on-each-device
  - launches-a-kernel:
      shape: >-
        [globalWorkSizeX / localWorkSizeX, globalWorkSizeY / localWorkSizeY, globalWorkSizeZ / localWorkSizeZ,
        localWorkSizeX, localWorkSizeY, localWorkSizeZ]
  - launches-by-threads
  - launch-marks-events
omit: [from-another-device, negative.invalidated-capture.args.stream]

args:
  f: kernel
  globalWorkSizeX: grid[0] * block[0]
  globalWorkSizeY: grid[1] * block[1]
  globalWorkSizeZ: grid[2] * block[2]
  localWorkSizeX: block[0]
  localWorkSizeY: block[1]
  localWorkSizeZ: block[2]
  sharedMemBytes: 0
  hStream: s
  kernelParams: [values, values + 8, values + 16]
  extra: null
  startEvent: null
  stopEvent: null
  flags: 0

effect: fill(a, 0x11223344, 0 if captured else words, 4)

cases:
  in-any-order:
    summary: The kernel need not wait its turn, but its stream still waits for it.
    before:
      - hipStreamSynchronize(s)
    args: {flags: hipExtAnyOrderLaunch}

negative:
  invalidated-capture:
    args: {hStream: broken}

unobservable:
  ignore flags: The one flag allows another order, and does not ask for it.
  accept a null kernelParams[]: It is undefined, and NVIDIA has no such function.
