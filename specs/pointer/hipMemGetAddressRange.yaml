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

then: &checks
  - check:
      - pbase == a
      - psize == place.bytes

include:
  - on-each-device
  - from-threads
  - asks-about-a-pointer:
      pointer: dptr
      answer: pbase == start and psize == length
  - harmless-during-capture
  - repeatable: {checks: *checks}

cases:
  on-second-device:
    devices: 2
    given:
      a: on(dev[1], buffer(memory, place.bytes))
  only-size:
    summary: Each output is optional.
    args: {pbase: null}
    then:
      - check: psize == place.bytes
    bugs: [amd-address-range-null-output]
  mapped:
    summary: The mapping may be longer than the buffer.
    params:
      memory: [mapped, seamed]
      place: [first-byte, last-byte]
    then:
      - check: pbase <= dptr and dptr < pbase + psize
      - check: hipMemGetAddressRange(_, _, pbase + psize - 1).pbase == pbase
  only-base:
    args: {psize: null}
    then:
      - check: pbase == a
    bugs: [amd-address-range-null-output]
  registered:
    params: {memory: [registered]}
    given:
      seen: hipHostGetDevicePointer(_, a, 0)
    args: {dptr: seen + place.offset}
    then:
      - check: psize == place.bytes
      - check: pbase == seen
        name: has-a-base
    bugs: [amd-registered-range-has-no-base]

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
