api: hipMemAddressReserve
summary: Reserves a range of addresses, with no memory behind it.

params:
  granules: [2, 1, 1000]
  aligned_to: [0, 1]

args:
  ptr: _
  size: granules * granule
  alignment: aligned_to * granule
  addr: null
  flags: 0

then:
  - &aligned
    check: ptr % granule == 0
  - let:
      next: hipMemAddressReserve(_, granule, 0, null, 0)
  - check: next >= ptr + size or next + granule <= ptr
  # HIP 6.1 can map only a whole range.
  - if: since(6, 2) or size == granule
    steps:
      - hipMemMap(ptr + size - granule, granule, 0, hipMemCreate(_, granule, properties, 0), 0)

include:
  - on-each-device
  - from-threads
  - physical-memory
  - allowed-in-relaxed-capture
  - repeatable: {checks: [*aligned]}

cases:
  wanted-address-is-taken:
    summary: The address is only a hint.
    given:
      taken: hipMemAddressReserve(_, granules * granule, 0, null, 0)
    args: {addr: taken}
    then:
      - check: ptr >= taken + size or ptr + size <= taken
  large-alignment:
    summary: Several ranges are tried, since one could be aligned by chance.
    params: {boundary: [64MiB, 1GiB]}
    args: {alignment: boundary}
    steps:
      - for: {i: 3}
        steps:
          - call
          - check: ptr % boundary == 0
            name: aligned
    bugs: [amd-reserve-ignores-alignment]
  wanted-address-is-free:
    requires: [amd]  # CUDA sometimes passes over a free address.
    given:
      earlier: each(i, 3, hipMemAddressReserve(_, granules * granule, 0, null, 0))
    setup:
      - for: {i: 3}
        steps:
          - hipMemAddressFree(earlier[i], granules * granule)
    args:
      addr: earlier[1]
    then:
      - check: ptr == addr
  large:
    summary: Addresses cost no memory, so a range may be larger than the device.
    params: {bytes: [128MiB, 4GiB, 256GiB]}
    args: {size: bytes + granule}
    after:
      - let:
          twin: hipMemAddressReserve(_, size, 0, null, 0)
      - check: twin >= ptr + size or twin + size <= ptr
  alignment-below-a-granule:
    summary: Any power of two will do.
    params: {boundary: [1, 256]}
    args: {alignment: boundary}
  without-virtual-memory:
    summary: The header lists several codes, and does not say which is for this.
    requires:
      - not attribute(hipDeviceAttributeVirtualMemoryManagementSupported)
    given: {granule: 2MiB}
    expect: error

negative:
  null-ptr:
    args: {ptr: null}
    expect: hipErrorInvalidValue
  zero-size:
    args: {size: 0}
    expect: hipErrorInvalidValue
    bugs: [amd-reserve-refusal-code]
  size-not-a-multiple:
    args: {size: granule + 1}
    expect: hipErrorInvalidValue
    bugs: [amd-reserve-refusal-code]
  alignment-not-a-power-of-two:
    args: {alignment: 3 * granule}
    expect: hipErrorInvalidValue
    bugs: [amd-reserve-refusal-code]
  misaligned-address:
    summary: CUDA documents that the address must be a multiple of the page size. HIP may take it as a hint.
    args:
      addr: address((1 << 46) + 1)
    expect: {nvidia: hipErrorInvalidValue, default: [hipSuccess, hipErrorInvalidValue]}
  too-large:
    args: {size: 1 << 62}
    expect: hipErrorOutOfMemory
  nonzero-flags:
    args: {flags: 1}
    expect: hipErrorInvalidValue
