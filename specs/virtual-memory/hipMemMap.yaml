api: hipMemMap
summary: Puts physical memory behind a part of a reserved range.
include:
  - physical-memory
  - mapped-range: {possible: true}

params:
  first_granule: [1, 0, 2]

given:
  start: range + first_granule * granule

setup: []

args:
  ptr: start
  size: 2 * granule
  offset: 0
  handle: physical
  flags: 0

then:
  - hipMemSetAccess(start, 2 * granule, read_write, 1)
  - track(device, start, 1KiB)
  - track(device, start + 2 * granule - 1KiB, 1KiB)

cases:
  twice-over:
    summary: Two mappings of the same memory show the same bytes.
    given:
      alias: hipMemAddressReserve(_, 2 * granule, 0, null, 0)
      a: buffer(pinned, 1KiB)
      b: buffer(pinned, 1KiB)
    steps:
      - call
      - call: {ptr: alias}
    then:
      - hipMemSetAccess(start, 2 * granule, read_write, 1)
      - hipMemSetAccess(alias, 2 * granule, read_write, 1)
      - hipMemcpy(start + granule, a, 1KiB, hipMemcpyHostToDevice)
      - do: hipMemcpy(b, alias + granule, 1KiB, hipMemcpyDeviceToHost)
        effect: copy(b, a, 1KiB)
  next-to-another:
    summary: One copy runs across the seam between two mappings.
    given:
      a: buffer(pinned, 1KiB)
      b: buffer(pinned, 1KiB)
    before:
      - hipMemMap(range, granule, 0, hipMemCreate(_, granule, properties, 0), 0)
    then:
      - hipMemSetAccess(range, 3 * granule, read_write, 1)
      - hipMemcpy(start - 512, a, 1KiB, hipMemcpyHostToDevice)
      - do: hipMemcpy(b, start, 512, hipMemcpyDeviceToHost)
        effect: copy(b, a + 512, 512)

negative:
  null-ptr:
    args: {ptr: null}
    expect: hipErrorInvalidValue
  zero-size:
    args: {size: 0}
    expect: hipErrorInvalidValue
  nonzero-offset:
    args: {offset: granule, size: granule}
    expect: {nvidia: hipErrorNotSupported, default: hipErrorInvalidValue}
  null-handle:
    args: {handle: null}
    expect: hipErrorInvalidValue
  nonzero-flags:
    args: {flags: 1}
    expect: hipErrorInvalidValue
  already-mapped:
    before:
      - hipMemMap(start, 2 * granule, 0, hipMemCreate(_, 2 * granule, properties, 0), 0)
    expect: hipErrorInvalidValue
    bugs: [amd-map-hides-failure]
  misaligned:
    args: {ptr: start + 256}
    expect: hipErrorInvalidValue
    bugs: [amd-map-hides-failure]
