api: hipHostMalloc
summary: Allocates pinned host memory, with a choice of mapping and caching.
tags: [allocation]

params:
  bytes: [4KiB, 1, 4KiB + 1]
  choice:
    default: hipHostMallocDefault
    portable: hipHostMallocPortable
    mapped: hipHostMallocMapped
    write-combined: hipHostMallocWriteCombined
    all-three: hipHostMallocPortable | hipHostMallocMapped | hipHostMallocWriteCombined

args:
  ptr: _
  size: bytes
  flags: choice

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
  zero-size-with-flags:
    params: {choice: [portable, mapped, write-combined]}
    args: {size: 0}
    then:
      - check: ptr == null
  coherence:
    requires: [amd]
    params:
      choice: [hipHostMallocDefault, hipHostMallocCoherent, hipHostMallocNonCoherent]
    then:
      - let:
          mode: hipMemRangeGetAttribute(out(_, int), 4, hipMemRangeAttributeCoherencyMode, ptr, bytes)
      - check: mode == hipMemRangeCoherencyModeCoarseGrain if choice == hipHostMallocNonCoherent else
               mode == hipMemRangeCoherencyModeFineGrain

negative:
  coherent-and-not:
    requires: [amd]
    args: {flags: hipHostMallocCoherent | hipHostMallocNonCoherent}
    expect: hipErrorInvalidValue
  unknown-flag:
    summary: AMD's runtime ignores bits that it does not know, but does not promise to.
    args: {flags: 0x100}
    expect: {nvidia: hipErrorInvalidValue, default: [hipSuccess, hipErrorInvalidValue]}
