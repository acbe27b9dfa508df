api: hipHostMalloc
summary: Allocates pinned host memory, with a choice of mapping and caching.
include: [allocates-pinned-memory]
tags: [allocation]

params:
  bytes: [4KiB, 1, 4KiB + 1]
  choice:
    default: hipHostMallocDefault
    portable: hipHostMallocPortable
    mapped: hipHostMallocMapped
    write-combined: hipHostMallocWriteCombined
    all-three: hipHostMallocPortable | hipHostMallocMapped | hipHostMallocWriteCombined

given:
  source: buffer(device, bytes)

args:
  ptr: _
  size: bytes
  flags: choice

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
  keeps-flags:
    summary: On CUDA all pinned memory is portable and mapped, whatever these two flags say.
    params: {choice: all}
    given:
      implied: hipHostMallocPortable | hipHostMallocMapped if nvidia else 0
    then:
      - check: hipHostGetFlags(_, ptr) | implied == choice | implied
  amd-flags:
    requires: [amd]
    params:
      choice: [hipHostMallocCoherent, hipHostMallocNonCoherent, hipHostMallocNumaUser, hipHostMallocUncached]
    after:
      - check: hipHostGetFlags(_, ptr) == choice

negative:
  coherent-and-not:
    requires: [amd]
    args: {flags: hipHostMallocCoherent | hipHostMallocNonCoherent}
    expect: hipErrorInvalidValue
  unknown-flag:
    summary: AMD's runtime ignores bits that it does not know.
    args: {flags: 0x100}
    expect: {nvidia: hipErrorInvalidValue, default: hipSuccess}
