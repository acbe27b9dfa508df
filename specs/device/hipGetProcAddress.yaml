api: hipGetProcAddress
summary: Finds a function by name. On NVIDIA the names and versions are those of CUDA's driver.
tags: [device, version]
omit: [from-another-device]

given:
  one: "'cuDeviceGet' if nvidia else 'hipDeviceGet'"
  another: "'cuDeviceGetName' if nvidia else 'hipDeviceGetName'"
  version: 12000 if nvidia else 600

args:
  symbol: one
  pfn: _
  hipVersion: version
  flags: 0
  symbolStatus: _

then: &checks
  - check: not untouched(pfn) and pfn != null
  - check: symbolStatus == HIP_GET_PROC_ADDRESS_SUCCESS
  - check: pfn == hipGetProcAddress(one, _, version, 0, null)
  - check: pfn != hipGetProcAddress(another, _, version, 0, null)
  - check: through(pfn, hipDeviceGet(_, dev[0])) == hipDeviceGet(_, dev[0])

include:
  - on-each-device
  - harmless-during-capture
  - gives-entry-points:
      pointer: pfn
      reads_flags: nvidia or since(7, 14)
  - repeatable: {checks: *checks}

cases:
  without-status:
    args: {symbolStatus: null}
    then:
      - check: pfn == hipGetProcAddress(one, _, version, 0, _).pfn
  no-such-function:
    args:
      symbol: "'hipNoSuchFunction'"
    expect: {nvidia: hipSuccess, default: hipErrorInvalidValue}
    then:
      - check: pfn == null
    after:
      - check: symbolStatus == HIP_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND
  version-picks-the-variant:
    args:
      symbol: "'cuCtxCreate' if nvidia else 'hipGetDeviceProperties'"
    then:
      - if: amd
        steps:
          - check: pfn == hipGetProcAddress('hipGetDevicePropertiesR0600', _, version, 0, null)
      - if: nvidia
        steps:
          - check: pfn != hipGetProcAddress(symbol, _, 3020, 0, null)
  flags-pick-the-default-stream:
    args:
      symbol: "'cuStreamQuery' if nvidia else 'hipStreamQuery'"
      flags: HIP_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM
    then:
      - let:
          legacy: hipGetProcAddress(symbol, _, version, HIP_GET_PROC_ADDRESS_LEGACY_STREAM, null)
      - check: pfn != null and pfn != legacy
      - check: legacy == hipGetProcAddress(symbol, _, version, HIP_GET_PROC_ADDRESS_DEFAULT, null)
      - if: amd
        steps:
          - check: pfn == hipGetProcAddress('hipStreamQuery_spt', _, version, 0, null)
  no-per-thread-variant:
    summary: A function that takes no stream has only one.
    args: {flags: HIP_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM}

negative:
  null-name:
    args: {symbol: null}
    expect: {nvidia: any, default: hipErrorInvalidValue}
    bugs: [amd-proc-address-null-name]
  null-output:
    # This is undefined on CUDA, which crashes as it does on a null name.
    # Each crash costs a new process, so only that case runs there.
    requires: [amd]
    args: {pfn: null}
    expect: hipErrorInvalidValue
  unknown-flags:
    args: {flags: 0x100}
    expect: hipErrorInvalidValue
    bugs: [amd-proc-address-flags-unchecked]
  version-from-the-future:
    summary: CUDA 13 refuses a version above its driver's, and CUDA 12 does not say. AMD gives its newest variant.
    args: {hipVersion: INT_MAX}
    expect:
      since(nvidia, 13, 0): hipErrorInvalidValue
      nvidia: [hipErrorInvalidValue, hipSuccess]
      default: hipSuccess
