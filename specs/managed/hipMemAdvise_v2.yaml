extends: hipMemAdvise.yaml
omit: [device, host, no-such-device]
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
    known:
      amd and hint.set == hipMemAdviseSetAccessedBy:
        fails: check
        why: The runtime lists only those that its driver says have access in place, which the driver never says of the
          host. Seen on HIP 7.2.4.

negative:
  no-such-device:
    params:
      number: {too-high: 999, negative: -3}
    args: {location.id: number}
    expect: {nvidia: hipErrorInvalidValue, default: hipErrorInvalidDevice}
  invalid-location:
    args: {location.type: hipMemLocationTypeInvalid}
    expect: hipErrorInvalidValue
