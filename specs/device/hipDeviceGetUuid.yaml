api: hipDeviceGetUuid
summary: Gives the 16 bytes that identify a device.
tags: [device]

params:
  gpus: [1, 2]
devices: gpus

args:
  uuid: _
  device: dev[gpus - 1]

then: &checks
  - check: not untouched(uuid)
  - check: uuid.bytes == hipGetDeviceProperties(_, device).uuid.bytes

include:
  - asks-about-each-device: {checks: *checks}
  - harmless-during-capture
  - repeatable: {checks: *checks}

cases:
  differs-between-devices:
    params: {gpus: [2]}
    then:
      - check: uuid.bytes != hipDeviceGetUuid(_, dev[0]).bytes

negative:
  null-output:
    args: {uuid: null}
    expect: hipErrorInvalidValue
  no-such-device:
    params:
      id: {negative: -1, count: device_count}
    args: {device: id}
    expect: hipErrorInvalidDevice
    after:
      - check: untouched(uuid)
