api: hipMemGetAccess
summary: Says what a device may do with a mapped address.

params:
  access: [hipMemAccessFlagsProtReadWrite, hipMemAccessFlagsProtRead]
  granule_index: [0, 1]

given:
  grant: {location: here, flags: access}

setup:
  - hipMemMap(start, 2 * granule, 0, physical, 0)
  - hipMemSetAccess(start, 2 * granule, grant, 1)

args:
  flags: _
  location: here
  ptr: start + granule_index * granule

then: &checks
  - check: flags == access

include:
  - on-each-device
  - physical-memory
  - mapped-range
  - allowed-in-relaxed-capture
  - repeatable: {checks: *checks}

cases:
  none-at-first:
    setup:
      - hipMemMap(start, 2 * granule, 0, physical, 0)
    then: &none
      - check: flags == hipMemAccessFlagsProtNone
  second-device:
    devices: 2
    args:
      location.id: dev[1]
    then: *none
  inner-address:
    params:
      place:
        second-byte: {granules: 0, bytes: 1}
        last-byte: {granules: 2, bytes: -1}
    args: {ptr: start + place.granules * granule + place.bytes}
  next-to-another:
    summary: Each mapping of a range has its own.
    before:
      - hipMemMap(range, granule, 0, hipMemCreate(_, granule, properties, 0), 0)
    args: {ptr: range}
    then: *none
  mapped-again:
    summary: Access does not outlive the mapping.
    before:
      - hipMemUnmap(start, 2 * granule)
      - hipMemMap(start, 2 * granule, 0, physical, 0)
    then: *none

negative:
  null-flags:
    args: {flags: null}
    expect: hipErrorInvalidValue
  null-location:
    args: {location: null}
    expect: hipErrorInvalidValue
  invalid-location:
    args: {location.type: hipMemLocationTypeInvalid}
    expect: {nvidia: hipErrorInvalidDevice, default: hipErrorInvalidValue}
  no-such-device:
    args: {location.id: 999}
    expect: {nvidia: hipErrorInvalidDevice, default: hipErrorInvalidValue}
  null-ptr:
    args: {ptr: null}
    expect: hipErrorInvalidValue
  not-mapped:
    args: {ptr: range}
    expect: hipErrorInvalidValue
  next-device:
    args: {location.id: device_count}
    expect: {nvidia: hipErrorInvalidDevice, default: hipErrorInvalidValue}
  unmapped-again:
    before:
      - hipMemUnmap(start, 2 * granule)
    expect: hipErrorInvalidValue
  just-past-the-mapping:
    args: {ptr: start + 2 * granule}
    expect: hipErrorInvalidValue
