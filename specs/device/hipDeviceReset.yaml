api: hipDeviceReset
summary: Destroys everything on the current device, and leaves the device usable.
tags: [device]

given:
  old: hipMalloc(_, 4MiB)

args: {}

then:
  - do: hipFree(old)
    expect: hipErrorInvalidValue
  - check: hipGetDevice(_) == dev[0]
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
