api: hipMallocHost
summary: Allocates pinned host memory.
tags: [allocation]

params:
  bytes: [4KiB, 1, 4KiB - 1, 4KiB + 1, 64KiB]

given:
  source: buffer(device, bytes)

args:
  ptr: _
  size: bytes

then:
  - let:
      made: track(pinned, ptr, bytes)
      found: hipPointerGetAttributes(_, ptr + bytes - 1)
  - check:
      - found.type == hipMemoryTypeHost
      - found.hostPointer == ptr + bytes - 1
      - hipMemGetAddressRange(_, _, ptr).psize == bytes
  - do: hipMemcpy(made, source, bytes, hipMemcpyDeviceToHost)
    effect: copy(made, source, bytes)

cases:
  zero-size:
    args: {size: 0}
    then:
      - check: ptr == null
  many:
    summary: Live allocations never overlap.
    params: {bytes: [1, 4097]}
    steps:
      - for: {i: 8}
        steps:
          - call
          - track(pinned, ptr, bytes)
    then: []
  during-relaxed-capture:
    given:
      s: hipStreamCreate(_)
    steps:
      - hipStreamBeginCapture(s, hipStreamCaptureModeRelaxed)
      - call
      - hipStreamEndCapture(s, _)

negative:
  null-ptr:
    args: {ptr: null}
    expect: hipErrorInvalidValue
  too-large:
    args: {size: SIZE_MAX}
    expect: hipErrorOutOfMemory
  during-capture:
    given:
      s: hipStreamCreate(_)
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    expect: hipErrorStreamCaptureUnsupported
