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

then:
  - check: devPtr == hipPointerGetAttributes(_, hstPtr).devicePointer
  - do: hipMemcpy(devPtr, source, 8KiB - offset, hipMemcpyDefault)
    effect: copy(hstPtr, source, 8KiB - offset)

cases:
  written-by-kernel:
    requires: [kernels]
    params: {memory: [pinned]}
    then:
      - launch(null, fill, devPtr, 7, 2KiB)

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
