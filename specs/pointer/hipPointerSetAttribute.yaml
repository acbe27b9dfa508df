api: hipPointerSetAttribute
summary: Sets whether synchronous copies of an allocation always wait.
tags: [pointer]

params:
  memory: [device, pinned]
  setting: [1, 0]
  offset: [0, 100]

given:
  a: buffer(memory, 4KiB)
  neighbour: buffer(memory, 4KiB)
  word: buffer(pageable, 4)

setup:
  - write(word, 1 - setting, 1, 4)
  - hipPointerSetAttribute(word, HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS, a)
  - write(word, setting, 1, 4)

args:
  value: word
  attribute: HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS
  ptr: a + offset

then:
  - check:
      - hipPointerGetAttribute(out(0, int), attribute, a) == setting
      - hipPointerGetAttribute(out(0, int), attribute, neighbour) == 0

negative:
  null-value:
    args: {value: null}
    expect: hipErrorInvalidValue
  null-ptr:
    args: {ptr: null}
    expect: hipErrorInvalidValue
  read-only-attribute:
    params:
      other: [HIP_POINTER_ATTRIBUTE_MEMORY_TYPE, HIP_POINTER_ATTRIBUTE_IS_MANAGED]
    args: {attribute: other}
    expect: hipErrorInvalidValue
  neither-zero-nor-one:
    before:
      - write(word, 2, 1, 4)
    expect: {nvidia: hipSuccess, default: hipErrorInvalidValue}
    then:
      - check: hipPointerGetAttribute(out(0, int), attribute, a) == 1
  pageable:
    args: {ptr: word}
    expect: {nvidia: hipErrorInvalidValue, default: hipErrorInvalidDevicePointer}
