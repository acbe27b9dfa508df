api: hipInit
summary: Starts the runtime, and changes nothing if it is running.
tags: [device]
omit: [from-another-device]

given:
  a: buffer(device, 256)

args:
  flags: 0

then: &checks
  - check: hipGetDevice(_) == home
  - check: hipGetDeviceCount(_) == device_count
  - verify(a)

include:
  - on-each-device
  - repeatable: {checks: *checks}

cases:
  keeps-the-current-device:
    devices: 2
    steps:
      - hipSetDevice(dev[1])
      - call
    then:
      - check: hipGetDevice(_) == dev[1]

negative:
  flags-not-zero:
    params:
      bits: {lowest: 1, all: UINT_MAX}
    args: {flags: bits}
    expect: hipErrorInvalidValue

unobservable:
  do nothing: The runtime has started before any case does.
