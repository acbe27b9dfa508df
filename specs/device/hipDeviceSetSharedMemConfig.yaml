api: hipDeviceSetSharedMemConfig
summary: Asks for a width of shared memory's banks, which a device with fixed banks ignores.
include: [on-each-device]
tags: [device]
omit: [from-another-device]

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
      - check: hipDeviceGetSharedMemConfig(_) == hipSharedMemBankSizeFourByte
  - call: {config: 99}
    expect: hipErrorInvalidValue

cases:
  during-capture:
    # On NVIDIA, a new process costs more than this deprecated function is worth.
    requires: [amd]
    before:
      - hipStreamBeginCapture(hipStreamCreate(_), hipStreamCaptureModeGlobal)
    steps: [call]
    expect: hipErrorStreamCaptureUnsupported
    bugs: [amd-unsafe-calls-allowed-in-capture]
  seen-by-every-thread:
    steps:
      - call: {config: hipSharedMemBankSizeEightByte}
      - thread:
          - check: hipDeviceGetSharedMemConfig(_) == hipSharedMemBankSizeFourByte
          - call
      - check: hipDeviceGetSharedMemConfig(_) == hipSharedMemBankSizeFourByte

unobservable:
  do nothing: The banks of every current device are fixed.
