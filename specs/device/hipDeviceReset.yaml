api: hipDeviceReset
summary: Destroys everything on the current device, and leaves the device usable.
include: [on-each-device]
tags: [device]
omit: [from-another-device]

given:
  old: hipMalloc(_, 4MiB)

args: {}

then:
  - do: hipFree(old)
    expect: hipErrorInvalidValue
  - check: hipGetDevice(_) == home
  - let:
      a: buffer(device, 256)
  - do: hipMemset(a, 7, 256)
    effect: fill(a, 7, 256)

cases:
  spares-other-devices:
    devices: 2
    given:
      b: on(dev[1], buffer(device, 256))
      s: on(dev[1], hipStreamCreate(_))
    then:
      - hipSetDevice(dev[1])
      - do: hipMemsetAsync(b, 7, 128, s)
        effect: fill(b, 7, 128)
      - hipStreamSynchronize(s)
      - verify(b)
  restores-settings:
    summary: The device has its first flags again, and its default pool and new streams work.
    given:
      flags_at_first: hipGetDeviceFlags(_)
    before:
      - hipSetDeviceFlags(hipDeviceScheduleBlockingSync)
      - hipMallocAsync(_, 4KiB, hipStreamCreate(_))
      - hipDeviceSynchronize()
    then:
      - check: hipGetDeviceFlags(_) & hipDeviceScheduleMask == flags_at_first & hipDeviceScheduleMask
      - check: hipDeviceGetMemPool(_, home) == hipDeviceGetDefaultMemPool(_, home)
      - let:
          a: buffer(pooled, 256)
      - do: hipMemsetAsync(a, 7, 128, hipStreamCreate(_))
        effect: fill(a, 7, 128)
  again-and-again:
    # On NVIDIA each round would take a large part of a second.
    requires: [amd]
    steps:
      - for: {i: 8}
        steps:
          - let:
              old: hipMalloc(_, 4KiB)
          - call
          - do: hipFree(old)
            expect: hipErrorInvalidValue
  with-a-used-per-thread-stream:
    requires: [amd]  # a reset takes CUDA most of a second
    before:
      - hipMemsetAsync(old, 1, 4MiB, hipStreamPerThread)
    then:
      - let:
          a: buffer(device, 256)
      - do: hipMemsetAsync(a, 7, 256, hipStreamPerThread)
        effect: fill(a, 7, 256)
      - hipStreamSynchronize(hipStreamPerThread)
