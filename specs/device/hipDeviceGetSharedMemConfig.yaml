api: hipDeviceGetSharedMemConfig
summary: Gives the width of shared memory's banks, which is four bytes on every current device.
tags: [device]
omit: [from-another-device]

args:
  pConfig: _

then: &checks
  - check: pConfig == hipSharedMemBankSizeFourByte

include:
  - on-each-device
  - harmless-during-capture
  - repeatable: {checks: *checks}

negative:
  null-output:
    args: {pConfig: null}
    expect: hipErrorInvalidValue
