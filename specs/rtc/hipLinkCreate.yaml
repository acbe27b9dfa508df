api: hipLinkCreate
summary: Makes a linker with options.
tags: [link]

args:
  numOptions: 0
  options: null
  optionValues: null
  stateOut: _

then:
  - check: not untouched(stateOut) and stateOut != null
  - check: stateOut != hipLinkCreate(0, null, null, _)
  - hipLinkDestroy(stateOut)

include: [harmless-during-capture]

cases:
  options:
    requires: [nvidia]
    args:
      numOptions: 2
      options: [hipJitOptionOptimizationLevel, hipJitOptionMaxRegisters]
      optionValues: out([address(2), address(32)])

negative:
  null-output:
    args: {stateOut: null}
    expect: hipErrorInvalidValue
  null-options:
    args:
      numOptions: 1
      optionValues: out([address(2)])
    expect: hipErrorInvalidValue
  null-values:
    args:
      numOptions: 1
      options: [hipJitOptionOptimizationLevel]
    expect: hipErrorInvalidValue
  option-of-cuda:
    summary: linker_types.h marks it as CUDA's only.
    requires: [amd]
    args:
      numOptions: 1
      options: [hipJitOptionMaxRegisters]
      optionValues: out([address(32)])
    expect: {"since(7, 2)": hipErrorInvalidValue, default: [hipErrorInvalidValue, hipSuccess]}
    differs: HIP 6.4 passes over an option that is only CUDA's, and HIP 7.2 refuses it.
  no-such-option:
    args:
      numOptions: 1
      options: [777]
      optionValues: out([address(1)])
    expect: {nvidia: hipErrorInvalidValue, default: [hipErrorInvalidValue, hipSuccess]}
    differs: CUDA refuses an option that it does not know, and AMD's linker passes over it.
