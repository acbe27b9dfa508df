api: hipCtxSetSharedMemConfig
summary: Asks for a width of shared memory's banks, which a device with fixed banks ignores. AMD does not support it.
tags: [context]
skip_on: hipErrorNotSupported

# Each case needs a new process afterwards, so one case tries several values, good and bad.
given:
  widths: [hipSharedMemBankSizeDefault, hipSharedMemBankSizeFourByte, hipSharedMemBankSizeEightByte]

args:
  config: hipSharedMemBankSizeFourByte

steps:
  - for: {i: 3}
    steps:
      - call:
          config: widths[i]
      - check: hipCtxGetSharedMemConfig(_) == hipSharedMemBankSizeFourByte
  - call: {config: 99}
    expect: hipErrorInvalidValue

unobservable:
  do nothing: The banks of every current device are fixed.
