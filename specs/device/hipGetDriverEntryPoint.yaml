api: hipGetDriverEntryPoint
summary: Finds a function by name, as this release has it. On NVIDIA the names are those of CUDA's driver.
tags: [device, version]
omit: [from-another-device]

given:
  one: "'cuDeviceGet' if nvidia else 'hipDeviceGet'"
  another: "'cuDeviceGetName' if nvidia else 'hipDeviceGetName'"

args:
  symbol: one
  funcPtr: _
  flags: hipEnableDefault
  driverStatus: _

then: &checks
  - check: not untouched(funcPtr) and funcPtr != null
  - check: funcPtr != hipGetDriverEntryPoint(another, _, hipEnableDefault, null)
  - check: through(funcPtr, hipDeviceGet(_, dev[0])) == hipDeviceGet(_, dev[0])

include:
  - on-each-device
  - harmless-during-capture
  - gives-entry-points: {pointer: funcPtr}
  - repeatable: {checks: *checks}

cases:
  found:
    then:
      - check: driverStatus == hipDriverEntryPointSuccess
  calls-the-current-revision:
    bugs: [amd-entry-point-of-old-revision]
  without-status:
    args: {driverStatus: null}
    then:
      - check: funcPtr == hipGetDriverEntryPoint(one, _, hipEnableDefault, _).funcPtr
  no-per-thread-variant:
    summary: A function that takes no stream has only one.
    args: {flags: hipEnablePerThreadDefaultStream}
  no-such-function:
    args:
      symbol: "'hipNoSuchFunction'"
    expect: {nvidia: hipSuccess, default: hipErrorInvalidValue}
    then:
      - check: funcPtr == null
    after:
      - check: driverStatus == hipDriverEntryPointSymbolNotFound

negative:
  # These two are undefined on CUDA, which crashes.
  null-name:
    requires: [amd]
    args: {symbol: null}
    expect: hipErrorInvalidValue
    bugs: [amd-entry-point-null-name]
  null-output:
    requires: [amd]
    args: {funcPtr: null}
    expect: hipErrorInvalidValue
  unknown-flags:
    args: {flags: 0x100}
    expect: hipErrorInvalidValue
