api: hipHostFree
summary: Waits for the device, then frees pinned host memory.
include: [frees-memory]
tags: [allocation]

params:
  memory: [pinned]
  bytes: [4KiB, 1, 64KiB + 1]

given:
  a: buffer(memory, bytes)
  neighbour: buffer(memory, bytes)

args:
  ptr: a

then:
  - do: hipHostGetFlags(_, ptr)
    expect: hipErrorInvalidValue

negative:
  twice:
    before:
      - hipHostFree(a)
    expect: hipErrorInvalidValue
  wrong-side:
    summary: Host and device memory each have their own function to free them.
    given:
      other: buffer(device, 64)
    args: {ptr: other}
    expect: hipErrorInvalidValue
    bugs: [amd-free-takes-other-side]
