api: hipMallocManaged
summary: Allocates memory that the host and the device use through one pointer.
tags: [managed]

params:
  bytes: [4KiB, 1, 4KiB + 1, 64KiB + 1]
  attach: [hipMemAttachGlobal, hipMemAttachHost]

args:
  dev_ptr: _
  size: bytes
  flags: attach

then:
  - let:
      source: buffer(device, bytes)
      made: track(managed, dev_ptr, bytes)
  - check:
      - dev_ptr % 256 == 0
      - hipPointerGetAttributes(_, dev_ptr).type == hipMemoryTypeManaged
      - hipPointerGetAttributes(_, dev_ptr).device == hipGetDevice(_)
      - hipMemGetAddressRange(_, _, dev_ptr).psize == bytes
  - do: hipMemcpy(made, source, bytes, hipMemcpyDefault)
    effect: copy(made, source, bytes)

include:
  - on-each-device
  - from-threads
  - allocates-again: {kind: managed, pointer: dev_ptr}
  - allocates-any-size:
      sizes: {bytes: [1MiB + 1, 2MiB + 1, 32MiB + 3], attach: all}
      kind: managed
      pointer: dev_ptr
  - unsafe-during-capture
omit: [from-another-device, large]  # much managed memory can hang a card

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
  beside-a-capture:
    bugs:
      - id: amd-managed-ignores-thread-mode
        when: rule.thread != hipStreamCaptureModeGlobal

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
    expect: hipErrorStreamCaptureUnsupported
    bugs: [amd-managed-ignores-capture]
  forbidden-by-capture:
    bugs: [amd-managed-ignores-capture]
  zero-size-with-null-ptr:
    args: {size: 0, dev_ptr: null}
    expect: hipErrorInvalidValue
  zero-size-with-wrong-flags:
    args: {size: 0, flags: 0x100}
    expect: {nvidia: hipSuccess, default: hipErrorInvalidValue}
    then: []
