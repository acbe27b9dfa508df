api: hipDeviceGetAttribute  #=> passed
args:
  pi: _
  attr: hipDeviceAttributeWarpSize
  deviceId: dev[0]

cases:
  writing-the-starting-value-leaves-it-untouched:  #=> passed
    args:
      pi: out(attribute(hipDeviceAttributeWarpSize))
    after:
      - check: untouched(pi)

negative:
  an-output-starts-with-a-pattern:  #=> passed
    args: {deviceId: -1}
    expect: hipErrorInvalidDevice
    after:
      - check: untouched(pi) and pi != 0
      - check: pi & 0xff and pi >> 8 & 0xff and pi >> 16 & 0xff and pi >> 24 & 0xff
  out-keeps-its-value:  #=> passed
    args:
      pi: out(-5)
      deviceId: -1
    expect: hipErrorInvalidDevice
    after:
      - check: untouched(pi) and pi == -5
  a-claim-that-it-was-written:
    args: {deviceId: -1}
    expect: hipErrorInvalidDevice
    after:
      - check: not untouched(pi)  #=> failed by check
