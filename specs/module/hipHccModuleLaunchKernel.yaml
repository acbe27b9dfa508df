api: hipHccModuleLaunchKernel
summary: The older name of hipExtModuleLaunchKernel, which takes no flags.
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

effect: fill(a, 0x11223344, 0 if captured else words, 4)

cases:
  captured:
    bugs: [amd-older-launch-ignores-capture]
  captured-again-and-again:
    bugs: [amd-older-launch-ignores-capture]
  captured-and-launched:
    bugs: [amd-older-launch-ignores-capture]
  node-has-its-shape:
    bugs: [amd-older-launch-ignores-capture]
  captured-in-every-stream:
    bugs:
      - amd-older-launch-ignores-capture
      - &per-thread {id: amd-launch-reads-built-in-stream, when: not queue.made and queue.handle == hipStreamPerThread}
  in-every-stream:
    bugs: [*per-thread]
  in-stream-order:
    bugs:
      - id: amd-launch-reads-built-in-stream
        when: kind == 'per-thread'

negative:
  invalidated-capture:
    args: {hStream: broken}
    bugs:
      - id: amd-older-launch-ignores-capture
        fails: [hipSuccess, data in a]

unobservable:
  accept a null kernelParams[]: It is undefined, and NVIDIA has no such function.
