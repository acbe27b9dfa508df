api: hipMallocHost
summary: Allocates pinned host memory.
tags: [allocation]

params:
  bytes: [4KiB, 1, 4KiB - 1, 4KiB + 1, 64KiB]

args:
  ptr: _
  size: bytes

then:
  - let:
      source: buffer(device, bytes)
      made: track(pinned, ptr, bytes)
      found: hipPointerGetAttributes(_, ptr + bytes - 1)
  - check:
      - found.type == hipMemoryTypeHost
      - found.device == hipGetDevice(_)
      - found.hostPointer == ptr + bytes - 1
      - hipMemGetAddressRange(_, _, ptr).psize == bytes
  - do: hipMemcpy(made, source, bytes, hipMemcpyDeviceToHost)
    effect: copy(made, source, bytes)

include:
  - on-each-device
  - from-threads
  - allocates-pinned-memory
  - allocates-again: {kind: pinned}
  - allocates-any-size:
      sizes: {bytes: [64KiB + 1, 1MiB + 1, 4MiB + 1]}
      kind: pinned
  - unsafe-during-capture
omit: [from-another-device]
