extends: hipMemPrefetchAsync.yaml
omit: [device, cases.back-to-host.known, no-such-device]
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
    known:
      amd:
        fails: hipSuccess
        why: Any type that is not the host's is taken for a device, though hipMemAdvise_v2 refuses this one. Seen on HIP
          7.2.4.
  nonzero-flags:
    args: {flags: 1}
    expect: hipErrorInvalidValue
