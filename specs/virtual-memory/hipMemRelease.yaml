api: hipMemRelease
summary: Lets go of physical memory, which is freed once nothing maps it.
include: [on-each-device, physical-memory, mapped-range, allowed-in-relaxed-capture]

args:
  handle: physical

then:
  - hipMemSetAccess(start, 2 * granule, read_write, 1)
  - on(owner, track(device, start, 4KiB))

cases:
  keeps-contents-while-mapped:
    before:
      - hipMemSetAccess(start, 2 * granule, read_write, 1)
      - track(device, start, 4KiB)
    then: []
  gives-memory-back:
    summary: The check `given-back` sees to this, whichever of the handle and the mapping goes last.
    given: &large
      range: hipMemAddressReserve(_, 16MiB, 0, null, 0)
      physical: hipMemCreate(_, 16MiB, properties, 0)
    setup:
      - hipMemMap(range, 16MiB, 0, physical, 0)
      - hipMemUnmap(range, 16MiB)
    then: []
  before-the-unmapping:
    given: *large
    setup:
      - hipMemMap(range, 16MiB, 0, physical, 0)
    then:
      - hipMemUnmap(range, 16MiB)
      - hipMemAddressFree(range, 16MiB)
  never-mapped:
    given: *large
    setup: []
    then: []
  many:
    summary: Each memory lives on in its mapping, and is not given to the next.
    given:
      range: hipMemAddressReserve(_, 8 * granule, 0, null, 0)
    setup: []
    steps:
      - for: {i: 8}
        steps:
          - let:
              next: hipMemCreate(_, granule, properties, 0)
          - hipMemMap(range + i * granule, granule, 0, next, 0)
          - call: {handle: next}
          - hipMemSetAccess(range + i * granule, granule, read_write, 1)
          - track(device, range + i * granule, 256)
    then: []

negative:
  null-handle:
    args: {handle: null}
    expect: hipErrorInvalidValue
