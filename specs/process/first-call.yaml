name: first-call
summary: A program need not call hipInit. Whichever call comes first starts the runtime, and works as any later one.
tags: [device, environment]
isolate: cold

cases:
  count:
    steps:
      - check:
          - hipGetDeviceCount(_) == 1
          - hipGetDevice(_) == 0
          - hipGetLastError() == hipSuccess
  init:
    steps:
      - hipInit(0)
      - check: hipDeviceGet(_, 0) == 0
  allocation:
    steps:
      - let:
          p: hipMalloc(_, 4KiB)
          b: track(device, p, 4KiB)
      - do: hipMemset(b + 1, 7, 100)
        effect: fill(b + 1, 7, 100)
  stream-on-another-thread:
    summary: The thread that started the runtime is gone when its stream is used.
    steps:
      - thread:
          - let:
              s: hipStreamCreate(_)
      - let:
          b: buffer(device, 4KiB)
      - do: hipMemsetAsync(b, 7, 100, s)
        effect: fill(b, 7, 100)
  no-such-device:
    steps:
      - do: hipSetDevice(1)
        expect: hipErrorInvalidDevice
      - check: hipGetDevice(_) == 0
