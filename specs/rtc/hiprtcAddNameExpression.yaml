api: hiprtcAddNameExpression
summary: Names a kernel or a variable, so that it is instantiated and its lowered name is kept.
include: [rtc-program, loads-its-code]

given:
  source: |-
    'extern "C" { __device__ int answer = 42; }
    template <int N> __global__ void many() {}'

args:
  prog: program
  name_expression: "'many<3>'"

steps:
  - call
  - hiprtcCompileProgram(program, 0, null)
  - check: hiprtcGetLoweredName(program, 'many<3>', _) == '_Z4manyILi3EEvv'

cases:
  instantiates-only-that:
    after:
      - check: hipModuleGetFunction(_, m, '_Z4manyILi3EEvv') != null
      - do: hipModuleGetFunction(_, m, '_Z4manyILi4EEvv')
        expect: hipErrorNotFound
  twice:
    before: [call]
    bugs: [amd-rtc-name-added-twice]
  names-nothing:
    summary: The mistake shows when the program is compiled.
    args:
      name_expression: "'no_such_kernel'"
    steps: [call]
    then:
      - do: hiprtcCompileProgram(program, 0, null)
        expect: HIPRTC_ERROR_COMPILATION
      - hiprtcDestroyProgram(out(prog))

negative:
  null-expression:
    steps: [call]
    then: []
    args: {name_expression: null}
    expect: HIPRTC_ERROR_INVALID_INPUT
  after-the-compilation:
    steps: [call]
    then: []
    before:
      - hiprtcCompileProgram(program, 0, null)
    expect: HIPRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION
    bugs: [amd-rtc-name-after-compilation]
  null-program:
    requires: [nvidia]  # hiprtc.h does not say, and AMD's library crashes.
    steps: [call]
    then: []
    args: {prog: null}
    expect: HIPRTC_ERROR_INVALID_PROGRAM
