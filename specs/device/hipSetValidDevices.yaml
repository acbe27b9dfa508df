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

# Each case needs a new process afterwards, so the refusals are tried in the same one.
steps:
  - call:
      device_arr: [device_count]
    expect: hipErrorInvalidDevice
  - call: {device_arr: null}
    expect: hipErrorInvalidValue
  - call: {len: -1}
    expect: hipErrorInvalidValue
  - call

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

unobservable:
  do nothing: Every thread of a case has chosen its device.
