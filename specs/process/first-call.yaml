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
  allocation-on-another-thread:
    summary: The thread that started the runtime is gone when its memory is used.
    steps:
      - thread:
          - let:
              p: hipMalloc(_, 4KiB)
        device: null
      - let:
          b: track(device, p, 4KiB)
      - do: hipMemset(b + 1, 7, 100)
        effect: fill(b + 1, 7, 100)
