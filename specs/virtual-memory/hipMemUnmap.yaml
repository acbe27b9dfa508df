api: hipMemUnmap
summary: Takes the memory from behind a range, which stays reserved.
include: [on-each-device, physical-memory, mapped-range, allowed-in-relaxed-capture]

args:
  ptr: start
  size: 2 * granule

then:
  - do: hipMemRetainAllocationHandle(_, start)
    expect: hipErrorInvalidValue

cases:
  keeps-contents:
    summary: The memory can be mapped again elsewhere.
    given:
      a: buffer(pinned, 1KiB)
      b: buffer(pinned, 1KiB)
    before:
      - hipMemSetAccess(start, 2 * granule, read_write, 1)
      - hipMemcpy(start, a, 1KiB, hipMemcpyHostToDevice)
    then:
      - hipMemMap(range, 2 * granule, 0, physical, 0)
      - hipMemSetAccess(range, 2 * granule, read_write, 1)
      - do: hipMemcpy(b, range, 1KiB, hipMemcpyDeviceToHost)
        effect: copy(b, a, 1KiB)
  leaves-its-neighbour:
    before:
      - hipMemMap(range, granule, 0, hipMemCreate(_, granule, properties, 0), 0)
      - hipMemSetAccess(range, 3 * granule, read_write, 1)
      - track(device, start - 1KiB, 1KiB)
  several-mappings:
    summary: One call takes away each mapping in the part, and then the range can be freed.
    params: {count: [2, 4]}
    setup:
      - for: {i: count}
        steps:
          - hipMemMap(range + i * granule, granule, 0, hipMemCreate(_, granule, properties, 0), 0)
    args: {ptr: range, size: count * granule}
    then:
      - hipMemAddressFree(range, 4 * granule)
    bugs: [amd-unmap-takes-one-mapping]
  one-of-many:
    summary: The mappings go one by one, out of order, and those that are left keep their contents.
    given:
      range: hipMemAddressReserve(_, 12 * granule, 0, null, 0)
    setup:
      - for: {i: 12}
        steps:
          - hipMemMap(range + i * granule, granule, 0, hipMemCreate(_, granule, properties, 0), 0)
          - hipMemSetAccess(range + i * granule, granule, read_write, 1)
          - track(device, range + i * granule, 256)
    steps:
      - for: {i: 12}
        steps:
          - call: {ptr: range + i * 5 % 12 * granule, size: granule}
          - do: hipMemGetAccess(_, here, ptr)
            expect: hipErrorInvalidValue
    then:
      - hipMemAddressFree(range, 12 * granule)
  leaves-another-mapping-of-the-memory:
    given:
      alias: hipMemAddressReserve(_, 2 * granule, 0, null, 0)
    before:
      - hipMemMap(alias, 2 * granule, 0, physical, 0)
      - hipMemSetAccess(alias, 2 * granule, read_write, 1)
      - track(device, alias, 1KiB)
      - hipMemRelease(physical)
  frees-released-memory:
    summary: The mapping was the last thing to hold the memory, which the check `given-back` looks for.
    given:
      start: hipMemAddressReserve(_, 16MiB, 0, null, 0)
      physical: hipMemCreate(_, 16MiB, properties, 0)
    setup:
      - hipMemMap(start, 16MiB, 0, physical, 0)
      - hipMemRelease(physical)
    args: {size: 16MiB}

negative:
  null-ptr:
    args: {ptr: null}
    expect: hipErrorInvalidValue
  zero-size:
    args: {size: 0}
    expect: hipErrorInvalidValue
  part-of-a-mapping:
    args: {size: granule}
    expect: hipErrorInvalidValue
    bugs: [amd-unmap-hides-failure]
  twice:
    before:
      - hipMemUnmap(start, 2 * granule)
    expect: {nvidia: hipSuccess, default: hipErrorInvalidValue}
    bugs: [amd-unmap-twice]
