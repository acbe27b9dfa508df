api: hipHostGetDevicePointer
summary: Gives the address at which the device sees pinned or registered memory.
tags: [pointer]

params:
  memory: [pinned, registered]
  offset: [0, 1, 4KiB, 8KiB - 1]

given:
  a: buffer(memory, 8KiB)
  source: buffer(device, 8KiB)

args:
  devPtr: _
  hstPtr: a + offset
  flags: 0

then: &checks
  - check: devPtr == hipPointerGetAttributes(_, hstPtr).devicePointer
  - do: hipMemcpy(devPtr, source, 8KiB - offset, hipMemcpyDefault)
    effect: copy(hstPtr, source, 8KiB - offset)

include:
  - on-each-device
  - from-threads
  - harmless-during-capture
  - repeatable: {checks: *checks}

cases:
  written-by-kernel:
    requires: [kernels]
    params: {memory: [pinned]}
    then:
      - launch(null, fill, devPtr, 7, 2KiB)
  far-inside:
    params: {memory: all}
    given:
      a: buffer(memory, 1MiB + 8KiB)
    args: {hstPtr: a + 1MiB}
  with-flags:
    params:
      choice: [hipHostMallocPortable, hipHostMallocMapped, hipHostMallocWriteCombined]
    given:
      a: track(pinned, hipHostMalloc(_, 8KiB, choice), 8KiB)
  each-of-many:
    params: {memory: all}
    given:
      blocks: each(i, 20, buffer(memory, 100))
    steps:
      - for: {i: 20}
        steps:
          - call:
              hstPtr: blocks[i] + i
          - check: devPtr == hipPointerGetAttributes(_, hstPtr).devicePointer
    then: []

negative:
  null-output:
    args: {devPtr: null}
    expect: hipErrorInvalidValue
  null-ptr:
    args: {hstPtr: null}
    expect: hipErrorInvalidValue
  nonzero-flags:
    args: {flags: 1}
    expect: hipErrorInvalidValue
  pageable:
    given:
      other: buffer(pageable, 64)
    args: {hstPtr: other}
    expect: hipErrorInvalidValue
  freed:
    before:
      - hipHostFree(a)
    expect: hipErrorInvalidValue
  unregistered:
    params: {memory: [registered]}
    before:
      - hipHostUnregister(a)
    expect: hipErrorInvalidValue
