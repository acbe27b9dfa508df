extends: hipMemAdvise.yaml
omit: [accessed-by-every-device, device, host, no-such-device]
api: hipMemAdvise_v2
summary: Says how a range of managed memory will be used, and by which location.

args:
  location: {type: hipMemLocationTypeDevice, id: target}

cases:
  host:
    params: {hint: [prefer, accessed-by]}
    given: {target: hipCpuDeviceId}
    args:
      location: {type: hipMemLocationTypeHost}
    bugs:
      - id: amd-accessed-by-omits-host
        when: hint.set == hipMemAdviseSetAccessedBy

negative:
  no-such-device:
    params:
      number: {too-high: 999, negative: -3}
    args: {location.id: number}
    expect: {nvidia: hipErrorInvalidValue, default: hipErrorInvalidDevice}
  invalid-location:
    args: {location.type: hipMemLocationTypeInvalid}
    expect: hipErrorInvalidValue
