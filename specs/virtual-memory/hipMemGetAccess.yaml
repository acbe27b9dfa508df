api: hipMemGetAccess
summary: Says what a device may do with a mapped address.
include: [physical-memory, mapped-range]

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

then:
  - check: flags == access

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
