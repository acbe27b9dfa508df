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
    summary: Another process on the GPU may spoil any round, so one is enough.
    given:
      range: hipMemAddressReserve(_, 16MiB, 0, null, 0)
    setup: []
    steps:
      - let: {rose: false}
      - for: {round: 50}
        steps:
          - if: not rose
            steps:
              - let:
                  physical: hipMemCreate(_, 16MiB, properties, 0)
              - hipMemMap(range, 16MiB, 0, physical, 0)
              - hipMemUnmap(range, 16MiB)
              - let:
                  while_held: hipMemGetInfo(_, _).free
              - call
              - let:
                  rose: hipMemGetInfo(_, _).free >= while_held + 14MiB
      - check: rose
    then: []
  before-the-unmapping:
    summary: The check `given-back` sees that the memory goes with its mapping.
    given: &large
      range: hipMemAddressReserve(_, 16MiB, 0, null, 0)
      physical: hipMemCreate(_, 16MiB, properties, 0)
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
