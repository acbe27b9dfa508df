api: hipFuncSetSharedMemConfig
summary: Hints at the width of a kernel's banks of shared memory. No current device has a choice.
tags: [module]
omit: [from-another-device]

params:
  width: [hipSharedMemBankSizeEightByte, hipSharedMemBankSizeFourByte, hipSharedMemBankSizeDefault]

given:
  kernel: host_symbol('hipspec_fill')
  overall: hipDeviceGetSharedMemConfig(_)
  usual: hipFuncGetAttributes(_, kernel).maxDynamicSharedSizeBytes

args:
  func: kernel
  config: width

then: &checks
  - check: hipDeviceGetSharedMemConfig(_) == overall
  - check: hipFuncGetAttributes(_, kernel).maxDynamicSharedSizeBytes == usual

include:
  - on-each-device
  - allowed-in-relaxed-capture
  - repeatable: {checks: *checks}

negative:
  null-function:
    args: {func: null}
    expect: hipErrorInvalidDeviceFunction
    bugs: [amd-function-setters-check-nothing]
  no-such-width:
    params:
      number: {next: 3, negative: -1}
    args: {config: number}
    expect: hipErrorInvalidValue
    bugs: [amd-function-setters-check-nothing]

unobservable:
  do nothing: A hint may be ignored.
