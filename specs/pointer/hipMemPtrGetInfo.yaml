api: hipMemPtrGetInfo
summary: Gives the size of the allocation that an address is in.
tags: [pointer]

params:
  memory: [device, pinned, registered, managed]
  place:
    first-byte: {bytes: 1001, offset: 0}
    last-byte: {bytes: 8KiB, offset: 8KiB - 1}

given:
  a: buffer(memory, place.bytes)

args:
  ptr: a + place.offset
  size: _

then: &checks
  - check: size == place.bytes

include:
  - on-each-device
  - asks-about-a-pointer:
      pointer: ptr
      answer: size == length
  - harmless-during-capture
  - repeatable: {checks: *checks}

cases:
  mapped:
    summary: The mapping may be longer than the buffer.
    params: {memory: [mapped, seamed], place: all}
    then:
      - check: size == hipMemGetAddressRange(_, _, ptr).psize

negative:
  null-size:
    args: {size: null}
    expect: hipErrorInvalidValue
    bugs: [amd-pointer-info-null-size]
  pageable:
    given:
      other: buffer(pageable, 64)
    args: {ptr: other}
    expect: hipErrorInvalidValue
  one-past-the-end:
    args: {ptr: a + place.bytes}
    expect: hipErrorInvalidValue
  freed:
    before:
      - hipFree(a)
    expect: hipErrorInvalidValue
  null-ptr:
    args: {ptr: null}
    expect:
      since(7, 0): hipSuccess
      default: hipErrorInvalidValue
    then: []
    after:
      - check: size == 0 if since(7, 0) else untouched(size)
