api: hipChooseDevice
summary: Picks the device that best matches some properties.
tags: [device]
omit: [from-another-device]

given:
  own: hipGetDeviceProperties(_, dev[0])

args:
  device: _
  prop:
    major: own.major
    minor: own.minor

then: &checks
  - check: device >= 0 and device < device_count
  - check: hipGetDeviceProperties(_, device).major >= prop.major
  - check: hipGetDevice(_) == home

include:
  - on-each-device
  - harmless-during-capture
  - repeatable: {checks: *checks}

cases:
  by-memory:
    args:
      prop: {totalGlobalMem: own.totalGlobalMem}
    then:
      - check: hipDeviceTotalMem(_, device) >= own.totalGlobalMem
  only-some-devices-match:
    summary: Asked for what any one device has, it picks a device that has at least that. This tells only where devices differ.
    # CUDA does not say which properties it compares, or how.
    requires: [amd]
    devices: all
    steps:
      - for: {i: len(dev)}
        steps:
          - let:
              model: hipGetDeviceProperties(_, dev[i])
          - call:
              prop: {totalGlobalMem: model.totalGlobalMem}
          - check: hipGetDeviceProperties(_, device).totalGlobalMem >= model.totalGlobalMem
          - call:
              prop: {multiProcessorCount: model.multiProcessorCount}
          - check: hipGetDeviceProperties(_, device).multiProcessorCount >= model.multiProcessorCount
          - call:
              prop: {l2CacheSize: model.l2CacheSize}
          - check: hipGetDeviceProperties(_, device).l2CacheSize >= model.l2CacheSize
          - call:
              prop: {memoryClockRate: model.memoryClockRate}
          - check: hipGetDeviceProperties(_, device).memoryClockRate >= model.memoryClockRate
          - call:
              prop: {memoryBusWidth: model.memoryBusWidth}
          - check: hipGetDeviceProperties(_, device).memoryBusWidth >= model.memoryBusWidth
  no-wishes:
    args:
      prop: {major: 0}
  no-device-matches:
    summary: The nearest match is still a device.
    args:
      prop: {major: 1000}
    then:
      - check: device >= 0 and device < device_count

negative:
  null-output:
    args: {device: null}
    expect: hipErrorInvalidValue
  null-properties:
    args: {prop: null}
    expect: hipErrorInvalidValue
    after:
      - check: untouched(device)

unobservable:
  # All but l2CacheSize, memoryBusWidth and memoryClockRate.
  ignore prop.a*: &alike The simulator's devices are alike in these.
  ignore prop.c*: *alike
  ignore prop.d*: *alike
  ignore prop.E*: *alike
  ignore prop.g*: *alike
  ignore prop.h*: *alike
  ignore prop.i*: *alike
  ignore prop.k*: *alike
  ignore prop.lo*: *alike
  ignore prop.lu*: *alike
  ignore prop.ma*: *alike
  ignore prop.memoryP*: *alike
  ignore prop.memP*: *alike
  ignore prop.mi*: *alike
  ignore prop.mu*: *alike
  ignore prop.n*: *alike
  ignore prop.p*: *alike
  ignore prop.r*: *alike
  ignore prop.s*: *alike
  ignore prop.t*: *alike
  ignore prop.u*: *alike
  ignore prop.w*: *alike
