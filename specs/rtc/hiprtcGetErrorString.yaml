api: hiprtcGetErrorString
summary: Gives a code's name. On NVIDIA that is NVRTC's.
tags: [rtc, error]

params:
  known:
    success: {code: HIPRTC_SUCCESS, name: "'SUCCESS'"}
    out-of-memory:
      code: HIPRTC_ERROR_OUT_OF_MEMORY
      name: "'ERROR_OUT_OF_MEMORY'"
    program-creation-failure:
      code: HIPRTC_ERROR_PROGRAM_CREATION_FAILURE
      name: "'ERROR_PROGRAM_CREATION_FAILURE'"
    invalid-input:
      code: HIPRTC_ERROR_INVALID_INPUT
      name: "'ERROR_INVALID_INPUT'"
    invalid-program:
      code: HIPRTC_ERROR_INVALID_PROGRAM
      name: "'ERROR_INVALID_PROGRAM'"
    invalid-option:
      code: HIPRTC_ERROR_INVALID_OPTION
      name: "'ERROR_INVALID_OPTION'"
    compilation:
      code: HIPRTC_ERROR_COMPILATION
      name: "'ERROR_COMPILATION'"
    builtin-operation-failure:
      code: HIPRTC_ERROR_BUILTIN_OPERATION_FAILURE
      name: "'ERROR_BUILTIN_OPERATION_FAILURE'"
    no-name-expressions-after-compilation:
      code: HIPRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION
      name: "'ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION'"
    no-lowered-names-before-compilation:
      code: HIPRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION
      name: "'ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION'"
    name-expression-not-valid:
      code: HIPRTC_ERROR_NAME_EXPRESSION_NOT_VALID
      name: "'ERROR_NAME_EXPRESSION_NOT_VALID'"
    internal-error:
      code: HIPRTC_ERROR_INTERNAL_ERROR
      name: "'ERROR_INTERNAL_ERROR'"

args: {result: known.code}

then:
  - check: returned == ('NVRTC_' if nvidia else 'HIPRTC_') + known.name

cases:
  linking:
    requires: [amd]  # NVRTC does not link.
    args: {result: HIPRTC_ERROR_LINKING}
    then:
      - check: returned == 'HIPRTC_ERROR_LINKING'
  no-such-code:
    args: {result: 77}
    then:
      - check: returned != null and returned == ('NVRTC_ERROR unknown' if nvidia else 'Invalid HIPRTC error code')
        name: says-so
    bugs: [amd-rtc-unknown-code-is-null]
