api: hipDeviceSetSharedMemConfig
summary: Asks for a width of shared memory's banks, which a device with fixed banks ignores.
tags: [device]

# Each case needs a new process afterwards, so one case tries several values.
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

cases:
  during-capture:
    requires: [amd]
    before:
      - hipStreamBeginCapture(hipStreamCreate(_), hipStreamCaptureModeGlobal)
    steps: [call]
    expect:
      amd and not since(7, 0): hipSuccess
      default: hipErrorStreamCaptureUnsupported

negative:
  no-such-width:
    steps: [call]
    args: {config: 99}
    expect: hipErrorInvalidValue

unobservable:
  do nothing: The banks of every current device are fixed.
