api: hipMemMap
summary: Puts physical memory behind a part of a reserved range.
include:
  - on-each-device
  - physical-memory
  - mapped-range: {possible: true}
  - allowed-in-relaxed-capture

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
  - check: hipPointerGetAttributes(_, start).device == owner
  - on(owner, track(device, start, 1KiB))
  - on(owner, track(device, start + 2 * granule - 1KiB, 1KiB))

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
  in-turn:
    summary: One address shows each of three memories again and again, and each keeps what was put in it.
    given:
      memories: each(i, 3, hipMemCreate(_, 2 * granule, properties, 0))
      a: buffer(pinned, 15 * 64)
      b: buffer(pinned, 15 * 64)
    steps:
      - for: {i: 15}
        steps:
          - call:
              handle: memories[i % 3]
          - hipMemSetAccess(start, 2 * granule, read_write, 1)
          - if: i >= 3
            steps:
              - do: hipMemcpy(b + 64 * i, start, 64, hipMemcpyDeviceToHost)
                effect: copy(b + 64 * i, a + 64 * (i - 3), 64)
          - hipMemcpy(start, a + 64 * i, 64, hipMemcpyHostToDevice)
          - hipStreamSynchronize(null)
          - hipMemUnmap(start, 2 * granule)
    then: []
  far-into-a-range:
    summary: An offset that was cut to 32 bits would land on the other mapping.
    requires:
      - since(6, 2)
    given:
      range: hipMemAddressReserve(_, 4GiB + 2 * granule, 0, null, 0)
      start: range + 4GiB
    before:
      - hipMemMap(range, 2 * granule, 0, hipMemCreate(_, 2 * granule, properties, 0), 0)
      - hipMemSetAccess(range, 2 * granule, read_write, 1)
      - track(device, range, 1KiB)
  next-to-another-devices:
    summary: One range holds the memory of two devices.
    devices: 2
    given:
      start: range + 2 * granule
      elsewhere:
        type: hipMemAllocationTypePinned
        location:
          type: hipMemLocationTypeDevice
          id: dev[1]
    before:
      - hipMemMap(range, 2 * granule, 0, hipMemCreate(_, 2 * granule, elsewhere, 0), 0)
    after:
      - check: hipPointerGetAttributes(_, range).device == dev[1]
  less-than-the-memory:
    summary: AMD's runtime maps the first part of the memory. CUDA maps only all of it.
    args: {size: granule}
    expect: {nvidia: hipErrorNotSupported, default: hipSuccess}
    then:
      - hipMemSetAccess(start, granule, read_write, 1)
      - track(device, start + granule - 1KiB, 1KiB)
      - hipMemUnmap(start, granule)
      - hipMemAddressFree(range, 4 * granule)
  grows-into-a-longer-range:
    summary: The memory moves to a longer range with its contents, and more is mapped behind it.
    given:
      longer: hipMemAddressReserve(_, 4 * granule, 0, null, 0)
      a: buffer(pinned, 2KiB)
      b: buffer(pinned, 2KiB)
    steps:
      - call
      - hipMemSetAccess(start, 2 * granule, read_write, 1)
      - hipMemcpy(start + 2 * granule - 1KiB, a, 1KiB, hipMemcpyHostToDevice)
      - hipDeviceSynchronize()
      - hipMemUnmap(start, 2 * granule)
      - call: {ptr: longer}
      - call:
          ptr: longer + 2 * granule
          handle: hipMemCreate(_, 2 * granule, properties, 0)
    then:
      - hipMemSetAccess(longer, 4 * granule, read_write, 1)
      - hipMemcpy(longer + 2 * granule, a + 1KiB, 1KiB, hipMemcpyHostToDevice)
      - do: hipMemcpy(b, longer + 2 * granule - 1KiB, 2KiB, hipMemcpyDeviceToHost)
        effect: copy(b, a, 2KiB)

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
  more-than-the-memory:
    args: {size: 3 * granule}
    expect: {nvidia: hipErrorNotSupported, default: hipErrorInvalidValue}
    bugs: [amd-map-hides-failure]
  past-the-range:
    requires: [amd]  # CUDA reserves more than it is asked for, and maps there.
    args: {ptr: range + 3 * granule}
    expect: hipErrorInvalidValue
    bugs: [amd-map-past-the-range]
