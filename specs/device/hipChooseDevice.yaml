api: hipChooseDevice
summary: Picks the device that best matches some properties.
tags: [device]

given:
  own: hipGetDeviceProperties(_, dev[0])

args:
  device: _
  prop:
    major: own.major
    minor: own.minor

then:
  - check: device >= 0 and device < device_count
  - check: hipGetDeviceProperties(_, device).major >= prop.major
  - check: hipGetDevice(_) == dev[0]

cases:
  by-memory:
    args:
      prop: {totalGlobalMem: own.totalGlobalMem}
    then:
      - check: hipDeviceTotalMem(_, device) >= own.totalGlobalMem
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
  ignore prop.*: Where the devices are alike, each matches as well as any other.
