extends: hipMemPrefetchAsync.yaml
omit: [device, cases.back-to-host.bugs, no-such-device]
api: hipMemPrefetchAsync_v2
summary: Moves a range of managed memory to a location, and leaves its contents alone.

args:
  location: {type: hipMemLocationTypeDevice, id: target}
  flags: 0

cases:
  back-to-host:
    args:
      location: {type: hipMemLocationTypeHost}

negative:
  no-such-device:
    params:
      number: {too-high: 999, negative: -3}
    args: {location.id: number}
    expect: hipErrorInvalidDevice
  invalid-location:
    args: {location.type: hipMemLocationTypeInvalid}
    expect: hipErrorInvalidValue
    bugs: [amd-prefetch-location-unchecked]
  nonzero-flags:
    args: {flags: 1}
    expect: hipErrorInvalidValue
