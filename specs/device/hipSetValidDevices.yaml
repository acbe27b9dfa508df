api: hipSetValidDevices
summary: Lists the devices to try for a thread that has not chosen one.
tags: [device]
# AMD exports it from 6.2 and implements it from 7.0.
requires:
  - nvidia or since(7, 0)

args:
  device_arr:
    - dev[0]
  len: 1

then:
  - check: hipGetDevice(_) == dev[0]

cases:
  a-chosen-device-stays:
    devices: 2
    before:
      - hipSetDevice(dev[0])
    args:
      device_arr:
        - dev[1]

negative:
  no-such-device:
    args:
      device_arr: [device_count]
    expect: hipErrorInvalidDevice
  null-list:
    args: {device_arr: null}
    expect: hipErrorInvalidValue
  negative-length:
    args: {len: -1}
    expect: hipErrorInvalidValue

unobservable:
  do nothing: Every thread of a case has chosen its device.
