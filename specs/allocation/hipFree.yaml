api: hipFree
summary: Waits for the device, then frees device or managed memory.
include: [frees-memory]
tags: [allocation]

params:
  memory: [device, managed]
  bytes: [4KiB, 1, 64KiB + 1]

given:
  a: buffer(memory, bytes)
  neighbour: buffer(memory, bytes)

args:
  ptr: a

then:
  - do: hipMemGetAddressRange(_, _, ptr)
    expect: hipErrorNotFound

negative:
  twice:
    before:
      - hipFree(a)
    expect: hipErrorInvalidValue
  wrong-side:
    summary: Host and device memory each have their own function to free them.
    given:
      other: buffer(pinned, 64)
    args: {ptr: other}
    expect: {nvidia: hipErrorInvalidValue, default: [hipErrorInvalidValue, hipErrorInvalidDevicePointer]}
    bugs: [amd-free-takes-other-side]
