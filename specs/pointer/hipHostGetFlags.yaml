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
  # See the difference `flags-of-pinned-memory`.
  implied: hipHostMallocPortable | hipHostMallocMapped if nvidia else 0

args:
  flagsPtr: _
  hostPtr: a + offset

then: &checks
  - check: flagsPtr | implied == choice | implied

include:
  - on-each-device
  - harmless-during-capture
  - repeatable: {checks: *checks}

cases:
  each-of-many:
    given:
      choices: each(i, 20, hipHostMallocWriteCombined if i % 3 == 0 else hipHostMallocMapped)
      blocks: each(i, 20, hipHostMalloc(_, 100, choices[i]))
    steps:
      - for: {i: 20}
        steps:
          - call:
              hostPtr: blocks[i] + 99
          - check: flagsPtr | implied == choices[i] | implied
    then: []
  amd-flags:
    requires: [amd]
    params:
      choice: [hipHostMallocCoherent, hipHostMallocNonCoherent, hipHostMallocNumaUser]
  by-its-device-pointer:
    args:
      hostPtr: hipHostGetDevicePointer(_, a, 0)
  second-thread:
    params: {choice: all}
    steps:
      - thread: [call]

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
