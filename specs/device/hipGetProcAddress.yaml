api: hipGetProcAddress
summary: Finds a function by name. On NVIDIA the names and versions are those of CUDA's driver.
tags: [device, version]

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

then:
  - check: not untouched(pfn) and pfn != null
  - check: symbolStatus == HIP_GET_PROC_ADDRESS_SUCCESS
  - check: pfn == hipGetProcAddress(one, _, version, 0, null)
  - check: pfn != hipGetProcAddress(another, _, version, 0, null)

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

negative:
  null-name:
    args: {symbol: null}
    expect: hipErrorInvalidValue
    known:
      amd or nvidia:
        fails: crash
        why: HIP 6.3.3 and CUDA 13.0 crash on a null name.
  null-output:
    # CUDA 13.0 crashes, as it does on a null name. Each crash costs a new process, so only that case runs there.
    requires: [amd]
    args: {pfn: null}
    expect: hipErrorInvalidValue

unobservable:
  ignore flags: They pick the per-thread variant of a function, which the simulator lacks.
