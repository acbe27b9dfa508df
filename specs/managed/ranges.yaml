# A base for the specs that work on a range of managed memory: the middle one of three blocks.
tags: [managed]
requires:
  - attribute(hipDeviceAttributeConcurrentManagedAccess) == 1

given:
  block: 64KiB
  a: buffer(managed, 3 * block)

args:
  dev_ptr: a + block
  count: block

negative:
  null-ptr:
    args: {dev_ptr: null}
    expect: hipErrorInvalidValue
  zero-count:
    args: {count: 0}
    expect: hipErrorInvalidValue
