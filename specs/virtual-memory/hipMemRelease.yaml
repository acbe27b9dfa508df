api: hipMemRelease
summary: Lets go of physical memory, which is freed once nothing maps it.
include: [physical-memory, mapped-range]

args:
  handle: physical

then:
  - hipMemSetAccess(start, 2 * granule, read_write, 1)
  - track(device, start, 4KiB)

cases:
  keeps-contents-while-mapped:
    before:
      - hipMemSetAccess(start, 2 * granule, read_write, 1)
      - track(device, start, 4KiB)
    then: []
  gives-memory-back:
    summary: Another process on the GPU would disturb this.
    tags: [sole-user]
    given:
      range: hipMemAddressReserve(_, 128MiB, 0, null, 0)
      physical: hipMemCreate(_, 128MiB, properties, 0)
    setup:
      - hipMemMap(range, 128MiB, 0, physical, 0)
      - let:
          while_held: hipMemGetInfo(_, _).free
      - hipMemUnmap(range, 128MiB)
    then:
      - check: hipMemGetInfo(_, _).free >= while_held + 120MiB

negative:
  null-handle:
    args: {handle: null}
    expect: hipErrorInvalidValue
