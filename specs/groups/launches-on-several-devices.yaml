group: launches-on-several-devices
summary: One launch of hipspec_fill for each device that is `listed`. The spec gives `noted_at`, the address of each one's hipspec_shape.
takes:
  - function  # the names of an entry's fields
  - stream
  - arguments
  - shared
  - grid
  - block
tags: [module, launch]

# HIP 7 takes only devices 0, 1 and so on, in that order, so those are what most cases list.
devices: all
requires:
  - device_count >= used and max(dev) == len(dev) - 1

params:
  used: [1, 2]

given:
  listed: each(i, used, i)
  at_first: hipSetDevice(listed[0])
  a: each(i, used, on(listed[i], buffer(device, 4KiB)))
  s: each(i, used, on(listed[i], hipStreamCreateWithFlags(_, hipStreamNonBlocking)))
  # For each device, the kernel's three arguments.
  values: each(i, used, buffer(pageable, 24))

setup:
  - for: {i: used}
    steps:
      - write(values[i], a[i], 1, 8)
      - write(values[i] + 8, 0x11223344 + i, 1, 8)
      - write(values[i] + 16, 1024 - i, 1, 8)

then:
  - for: {i: used}
    steps:
      - hipStreamSynchronize(s[i])
      - verify(a[i])
      - check: hipMemcpyDtoH(out([0, 0, 0, 0, 0, 0], uint32_t), noted_at[i], 24) == [2, 3, 1, 8, 4, 2]

cases:
  in-stream-order:
    summary: Whatever the flags say, each kernel waits for the earlier work of its own stream.
    params:
      used: all
      sync:
        both: 0
        only-after: hipCooperativeLaunchMultiDeviceNoPreSync
        only-before: hipCooperativeLaunchMultiDeviceNoPostSync
        neither: hipCooperativeLaunchMultiDeviceNoPreSync | hipCooperativeLaunchMultiDeviceNoPostSync
    before:
      - for: {i: used}
        steps:
          - on(listed[i], delay(s[i], 5))
          - do: hipMemsetAsync(a[i], 0xe1, 4KiB, s[i])
            effect: fill(a[i], 0xe1, 4KiB)
    args: {flags: sync}
  after-every-stream:
    summary: With no flag, the first device's kernel also waits for the second device's stream.
    params: {used: [2]}
    given:
      a: each(i, used, buffer(pinned, 4KiB))
    before:
      - on(listed[1], delay(s[1], 5))
      - on(listed[1], launch(s[1], host_fill, a[0], 0x55667788, 1024))
  from-the-second-device:
    params: {used: [2]}
    before:
      - hipSetDevice(1)
  in-another-order:
    params: {used: all}
    requires: [device_count > 1]
    given:
      listed: each(i, used, 1 - i)
    bugs: [amd-launch-list-needs-device-order]

negative:
  null-list:
    args: {launchParamsList: null}
    expect: hipErrorInvalidValue
  no-devices:
    args: {numDevices: 0}
    expect: hipErrorInvalidValue
  no-such-flag:
    args: {flags: 4}
    expect: hipErrorInvalidValue
  null-kernel:
    args:
      launchParamsList[0].$function: null
  null-stream:
    args:
      launchParamsList[0].$stream: null
    expect: hipErrorInvalidHandle
  no-arguments:
    args:
      launchParamsList[0].$arguments: null
    expect: hipErrorInvalidValue
  too-much-shared-memory:
    args:
      launchParamsList[0].$shared: attribute(hipDeviceAttributeMaxSharedMemoryPerBlock) + 1
    expect: hipErrorInvalidValue
  empty-grid:
    args:
      launchParamsList[0].$grid: 0
    expect:
      since(amd, 6, 4) and not since(amd, 7, 0): hipErrorInvalidValue
      nvidia: hipErrorInvalidValue
      default: hipErrorInvalidConfiguration
  empty-block:
    args:
      launchParamsList[0].$block: 0
    expect: {nvidia: hipErrorInvalidValue, default: hipErrorInvalidConfiguration}
  one-device-twice:
    params: {used: [2]}
    args:
      launchParamsList[1].$stream: hipStreamCreate(_)
    expect: hipErrorInvalidDevice
