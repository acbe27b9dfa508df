api: hipDeviceGetSharedMemConfig
summary: Gives the width of shared memory's banks, which is four bytes on every current device.
tags: [device]

args:
  pConfig: _

then:
  - check: pConfig == hipSharedMemBankSizeFourByte

negative:
  null-output:
    args: {pConfig: null}
    expect: hipErrorInvalidValue
