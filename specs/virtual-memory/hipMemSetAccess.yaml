api: hipMemSetAccess
summary: Says what each device may do with a mapped range.
include: [physical-memory, mapped-range]

params:
  access: [hipMemAccessFlagsProtReadWrite, hipMemAccessFlagsProtRead]

args:
  ptr: start
  size: 2 * granule
  desc:
    - {location: here, flags: access}
  count: 1

then:
  - check: hipMemGetAccess(_, here, start) == access

cases:
  changes-earlier-access:
    params:
      access: [hipMemAccessFlagsProtRead, hipMemAccessFlagsProtNone]
    before:
      - hipMemSetAccess(start, 2 * granule, read_write, 1)
  lets-the-device-write:
    then:
      - track(device, start + 2 * granule - 1KiB, 1KiB)
      - do: hipMemset(start + 2 * granule - 512, 7, 512)
        effect: fill(start + 2 * granule - 512, 7, 512)
  leaves-its-neighbour:
    params:
      access: [hipMemAccessFlagsProtRead]
    given: {start: range + 2 * granule}
    before:
      - hipMemMap(range, 2 * granule, 0, hipMemCreate(_, 2 * granule, properties, 0), 0)
      - hipMemSetAccess(range, 2 * granule, read_write, 1)
    after:
      - check: hipMemGetAccess(_, here, range) == hipMemAccessFlagsProtReadWrite
  unlike-mappings:
    summary: The mappings in one range need not be of one size.
    before:
      - hipMemMap(range, granule, 0, hipMemCreate(_, granule, properties, 0), 0)
    steps:
      - call: {ptr: range, size: granule}
      - check: hipMemGetAccess(_, here, range) == access
      - check: hipMemGetAccess(_, here, start) == hipMemAccessFlagsProtNone
      - call
    bugs: [amd-set-access-unlike-mappings]
  two-devices:
    devices: 2
    requires: [peers]
    given:
      there:
        type: hipMemLocationTypeDevice
        id: dev[1]
    args:
      desc:
        - {location: here, flags: access}
        - {location: there, flags: hipMemAccessFlagsProtRead}
      count: 2
    after:
      - check: hipMemGetAccess(_, there, start) == hipMemAccessFlagsProtRead

negative:
  null-ptr:
    args: {ptr: null}
    expect: hipErrorInvalidValue
  zero-size:
    args: {size: 0}
    expect: hipErrorInvalidValue
  null-desc:
    args: {desc: null}
    expect: hipErrorInvalidValue
  zero-count:
    args: {count: 0}
    expect: hipErrorInvalidValue
  no-such-device:
    args:
      desc[0].location.id: 999
    expect: hipErrorInvalidValue
  invalid-location:
    args:
      desc[0].location.type: hipMemLocationTypeInvalid
    expect: hipErrorInvalidValue
    bugs: [amd-set-access-location-unread]
  not-mapped:
    args: {ptr: range, size: granule}
    expect: hipErrorInvalidValue
  past-the-mapping:
    args: {size: 3 * granule}
    expect: hipErrorInvalidValue
  unknown-flags:
    summary: HIP 6 hands the number to its driver unchecked.
    args:
      desc[0].flags: 4
    expect:
      amd and not since(7, 0): any
      default: hipErrorInvalidValue
