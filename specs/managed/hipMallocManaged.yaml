api: hipMallocManaged
summary: Allocates memory that the host and the device use through one pointer.
tags: [managed]
requires:
  - attribute(hipDeviceAttributeManagedMemory) == 1

params:
  bytes: [4KiB, 1, 4KiB + 1, 64KiB + 1]
  attach: [hipMemAttachGlobal, hipMemAttachHost]

given:
  source: buffer(device, bytes)

args:
  dev_ptr: _
  size: bytes
  flags: attach

then:
  - let:
      made: track(managed, dev_ptr, bytes)
  - check:
      - dev_ptr % 256 == 0
      - hipPointerGetAttributes(_, dev_ptr).type == hipMemoryTypeManaged
      - hipMemGetAddressRange(_, _, dev_ptr).psize == bytes
  - do: hipMemcpy(made, source, bytes, hipMemcpyDefault)
    effect: copy(made, source, bytes)

cases:
  zero-size:
    args: {size: 0}
    expect: {nvidia: hipSuccess, default: hipErrorInvalidValue}
    then:
      - check: dev_ptr == null
  written-by-kernel:
    summary: The host sees a kernel's writes with no copy.
    requires: [kernels]
    then:
      - let:
          made: track(managed, dev_ptr, bytes)
      - launch(null, fill, made, 7, bytes / 4)
      - hipStreamSynchronize(null)
      - verify(made)
  during-relaxed-capture:
    given:
      s: hipStreamCreate(_)
    steps:
      - hipStreamBeginCapture(s, hipStreamCaptureModeRelaxed)
      - call
      - hipStreamEndCapture(s, _)

negative:
  null-ptr:
    args: {dev_ptr: null}
    expect: hipErrorInvalidValue
  wrong-flags:
    params:
      wrong:
        none: 0
        single: hipMemAttachSingle
        both: hipMemAttachGlobal | hipMemAttachHost
        unknown: 0x100
    args: {flags: wrong}
    expect: hipErrorInvalidValue
  during-capture:
    given:
      s: hipStreamCreate(_)
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    expect:
      amd and not since(7, 0): hipSuccess
      default: hipErrorStreamCaptureUnsupported
    then: []
