api: hipDeviceGetByPCIBusId
summary: Finds the device at a PCI address.
tags: [device]

params:
  gpus: [1, 2]
devices: gpus

given:
  wanted: home if gpus == 1 else dev[1]

args:
  device: _
  pciBusId: hipDeviceGetPCIBusId(_, 64, wanted)

then: &checks
  - check: device == wanted

include:
  - on-each-device
  - harmless-during-capture
  - repeatable: {checks: *checks}

negative:
  null-output:
    args: {device: null}
    expect: hipErrorInvalidValue
  null-address:
    args: {pciBusId: null}
    expect: hipErrorInvalidValue
  nothing-there:
    args:
      pciBusId: "'fffe:fe:1f.0'"
    expect: {nvidia: hipErrorInvalidDevice, default: hipErrorInvalidValue}
    after:
      - check: untouched(device)
  not-an-address:
    params:
      text:
        empty: "''"
        words: "'no such place'"
        only-a-domain: "'0000:'"
    args: {pciBusId: text}
    expect: hipErrorInvalidValue
    after:
      - check: untouched(device)
