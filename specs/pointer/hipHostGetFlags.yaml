api: hipHostGetFlags
summary: Gives the flags with which pinned memory was allocated.
tags: [pointer]

params:
  choice:
    portable: hipHostMallocPortable
    default: hipHostMallocDefault
    mapped: hipHostMallocMapped
    write-combined: hipHostMallocWriteCombined
    all-three: hipHostMallocPortable | hipHostMallocMapped | hipHostMallocWriteCombined
  offset: [0, 4KiB - 1]

given:
  a: hipHostMalloc(_, 4KiB, choice)
  # On CUDA all pinned memory is portable and mapped, whatever these two flags say.
  implied: hipHostMallocPortable | hipHostMallocMapped if nvidia else 0

args:
  flagsPtr: _
  hostPtr: a + offset

then:
  - check: flagsPtr | implied == choice | implied

negative:
  null-flags:
    args: {flagsPtr: null}
    expect: hipErrorInvalidValue
  null-ptr:
    args: {hostPtr: null}
    expect: hipErrorInvalidValue
  not-pinned:
    params: {memory: [pageable, device]}
    given:
      other: buffer(memory, 64)
    args: {hostPtr: other}
    expect: hipErrorInvalidValue
  freed:
    before:
      - hipHostFree(a)
    expect: hipErrorInvalidValue
