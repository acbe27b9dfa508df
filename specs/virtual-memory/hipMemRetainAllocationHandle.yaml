api: hipMemRetainAllocationHandle
summary: Gives a new reference to the physical memory behind an address.
include: [physical-memory, mapped-range]

params:
  place:
    first-byte: {granules: 0, bytes: 0}
    middle: {granules: 1, bytes: 100}
    last-byte: {granules: 2, bytes: -1}

args:
  handle: _
  addr: start + place.granules * granule + place.bytes

then:
  - check: handle == physical
  # Before 7.12, HIP takes no reference, so releasing this one would be a use after free. A second map call leaks one.
  - if: amd and not since(7, 12)
    steps:
      - hipMemMap(start, 2 * granule, 0, physical, 0)

cases:
  keeps-the-memory:
    summary: The new reference alone holds the memory. Another process on the GPU would disturb this.
    tags: [sole-user]
    isolate: true
    given:
      range: hipMemAddressReserve(_, 128MiB, 0, null, 0)
      start: range
      physical: hipMemCreate(_, 128MiB, properties, 0)
    setup:
      - hipMemMap(range, 128MiB, 0, physical, 0)
    then:
      - let:
          while_held: hipMemGetInfo(_, _).free
      - hipMemRelease(physical)
      - hipMemUnmap(range, 128MiB)
      - check: hipMemGetInfo(_, _).free < while_held + 64MiB
    bugs: [amd-retain-takes-no-reference]

negative:
  null-handle:
    args: {handle: null}
    expect: hipErrorInvalidValue
  null-address:
    args: {addr: null}
    expect: hipErrorInvalidValue
  not-mapped:
    args: {addr: start + 2 * granule}
    expect: hipErrorInvalidValue
  from-hipMalloc:
    given:
      other: buffer(device, 4KiB)
    args: {addr: other}
    expect: hipErrorInvalidValue
    bugs: [amd-retain-unmapped-memory]
