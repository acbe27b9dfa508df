api: hipGetDeviceCount
summary: Counts the devices.
tags: [device]

args:
  count: _

then:
  - check: count > dev[0]
  - hipDeviceGet(_, count - 1)
  - do: hipDeviceGet(_, count)
    expect: hipErrorInvalidDevice

cases:
  on-another-thread:
    steps:
      - thread:
          - call

negative:
  null-output:
    args: {count: null}
    expect: hipErrorInvalidValue
