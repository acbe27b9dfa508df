api: hipMallocHost
summary: Allocates pinned host memory.
include: [allocates-pinned-memory]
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
