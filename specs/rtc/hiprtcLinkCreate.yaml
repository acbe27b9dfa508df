api: hiprtcLinkCreate
summary: Makes a linker with options.
tags: [rtc, link]
requires: [kernels]

args:
  num_options: 0
  option_ptr: null
  option_vals_pptr: null
  hip_link_state_ptr: _

then:
  - check: not untouched(hip_link_state_ptr) and hip_link_state_ptr != null
  - check: hip_link_state_ptr != hiprtcLinkCreate(0, null, null, _)
  - hiprtcLinkDestroy(hip_link_state_ptr)

include: [harmless-during-capture]

cases:
  options:
    args:
      num_options: 2
      option_ptr: [HIPRTC_JIT_OPTIMIZATION_LEVEL, HIPRTC_JIT_MAX_REGISTERS]
      option_vals_pptr: out([address(2), address(32)])

negative:
  null-output:
    args: {hip_link_state_ptr: null}
    expect: HIPRTC_ERROR_INVALID_INPUT
  null-options:
    args:
      num_options: 1
      option_vals_pptr: out([address(2)])
    expect: HIPRTC_ERROR_INVALID_INPUT
  null-values:
    args:
      num_options: 1
      option_ptr: [HIPRTC_JIT_OPTIMIZATION_LEVEL]
    expect: HIPRTC_ERROR_INVALID_INPUT
  null-list-of-compiler-options:
    args:
      num_options: 1
      option_ptr: [HIPRTC_JIT_IR_TO_ISA_OPT_EXT]
      option_vals_pptr: out([null])
    expect: HIPRTC_ERROR_INVALID_OPTION
