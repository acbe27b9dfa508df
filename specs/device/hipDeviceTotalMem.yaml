api: hipDeviceTotalMem
summary: Gives the size of a device's memory.
tags: [device]

params:
  gpus: [1, 2]
devices: gpus

args:
  bytes: _
  device: dev[gpus - 1]

then: &checks
  - check: bytes > 0
  - check: bytes == hipGetDeviceProperties(_, device).totalGlobalMem
  - check: bytes == on(device, hipMemGetInfo(_, _)).total

include:
  - asks-about-each-device: {checks: *checks}
  - harmless-during-capture
  - repeatable: {checks: *checks}

cases:
  unchanged-by-an-allocation:
    given:
      earlier: hipDeviceTotalMem(_, dev[0])
    before:
      - hipMalloc(_, 4MiB)
    then:
      - check: bytes == earlier

negative:
  null-output:
    args: {bytes: null}
    expect: hipErrorInvalidValue
  no-such-device:
    params:
      id: {negative: -1, count: device_count}
    args: {device: id}
    expect: hipErrorInvalidDevice
