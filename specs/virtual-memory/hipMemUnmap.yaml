api: hipMemUnmap
summary: Takes the memory from behind a range, which stays reserved.
include: [physical-memory, mapped-range]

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
