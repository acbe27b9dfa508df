api: hipHostFree
summary: Waits for the device, then frees pinned host memory.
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

include:
  - on-each-device
  - from-threads
  - frees-memory
  - unsafe-during-capture

cases:
  with-flags:
    params:
      choice: [hipHostMallocPortable, hipHostMallocMapped, hipHostMallocWriteCombined, hipHostMallocNonCoherent]
    given:
      a: hipHostMalloc(_, 4KiB, choice)
  waits-for-its-reader:
    include: [every-stream]
  large:
    tags: [large]
    given:
      a: hipHostMalloc(_, 16MiB + 3, hipHostMallocDefault)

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
