api: hipMemGetAddressRange
summary: Gives the start and size of the allocation that an address is in.
tags: [pointer]

params:
  memory: [device, pinned, managed]
  place:
    middle: {bytes: 8KiB, offset: 4KiB + 1}
    first-byte: {bytes: 8KiB, offset: 0}
    last-byte: {bytes: 8KiB, offset: 8KiB - 1}
    only-byte: {bytes: 1, offset: 0}
    odd-size: {bytes: 1001, offset: 1000}

given:
  a: buffer(memory, place.bytes)

args:
  pbase: _
  psize: _
  dptr: a + place.offset

then:
  - check:
      - pbase == a
      - psize == place.bytes

cases:
  on-second-device:
    devices: 2
    given:
      a: on(dev[1], buffer(memory, place.bytes))
  only-size:
    summary: CUDA makes each output optional, and so does HIP from 7.13 on.
    args: {pbase: null}
    expect:
      amd and not since(7, 13): any
      default: hipSuccess
    then:
      - check: psize == place.bytes

negative:
  null-ptr:
    args: {dptr: null}
    expect: hipErrorNotFound
  pageable:
    given:
      other: buffer(pageable, 64)
    args: {dptr: other}
    expect: hipErrorNotFound
  one-past-the-end:
    params: {place: [odd-size]}
    args: {dptr: a + place.bytes}
    expect: hipErrorNotFound
  freed:
    before:
      - hipFree(a)
    expect: hipErrorNotFound
