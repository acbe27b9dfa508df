api: hipDevicePrimaryCtxReset
summary: Destroys everything in a device's primary context, and leaves the device usable.
tags: [context]

given:
  home: dev[0]
  old: hipMalloc(_, 4MiB)

args:
  dev: home

then:
  - hipSetDevice(home)
  - let:
      a: buffer(device, 256)
  - do: hipMemset(a, 7, 256)
    effect: fill(a, 7, 256)
  - do: hipMemGetAddressRange(_, _, old + 2MiB)
    expect: error

bugs: &idle [amd-primary-context-reset-does-nothing]

cases:
  no-such-device:
    params:
      id: {negative: -1, count: device_count}
    args: {dev: id}
    expect: hipErrorInvalidDevice
    then: []
    bugs: *idle
