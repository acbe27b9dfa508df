api: hiprtcGetLoweredName
summary: Gives the name under which a module has what an expression names, as the Itanium C++ ABI spells it.
include: [rtc-program]
requires:
  - amd or hipDriverGetVersion(_) >= hipRuntimeGetVersion(_)  # An older driver cannot read the PTX.

given:
  source: |-
    'extern "C" __global__ void bare() {}
    __global__ void plain(int *) {}
    namespace space { __global__ void inner() {} __device__ int variable = 7; }
    template <class T, int N> __global__ void many(T *) {}'
  # The last is the variable's.
  expressions: >-
    ['plain', 'bare', 'space::inner', 'many<float, 3>', 'many<float, 4>', '&many<char, 1 + 2>', '&space::variable']
  lowered: >-
    ['_Z5plainPi', 'bare', '_ZN5space5innerEv', '_Z4manyIfLi3EEvPT_', '_Z4manyIfLi4EEvPT_', '_Z4manyIcLi3EEvPT_',
     '_ZN5space8variableE']
  chosen: []

setup:
  - each(i, len(expressions), hiprtcAddNameExpression(program, expressions[i]))
  - hiprtcCompileProgram(program, len(chosen), chosen)

args:
  prog: program
  name_expression: expressions[0]
  lowered_name: _

steps:
  - for: {i: len(expressions)}
    steps:
      - call:
          name_expression: expressions[i]
      - check: lowered_name == lowered[i]

then:
  - let:
      image: hipHostMalloc(_, hiprtcGetCodeSize(prog, _), 0)
  - hiprtcGetCode(prog, image)
  - let:
      m: hipModuleLoadData(_, image)
  - each(i, len(lowered) - 1, hipModuleGetFunction(_, m, lowered[i]))
  - check: hipMemcpyDtoH(out(_, int), hipModuleGetGlobal(_, null, m, lowered_name), 4) == 7
  - hiprtcDestroyProgram(out(prog))

cases:
  relocatable:
    given:
      chosen: "['-rdc=true' if nvidia else '-fgpu-rdc']"
    then: &destroyed
      - hiprtcDestroyProgram(out(prog))
    bugs: [amd-rtc-no-lowered-variable-in-bitcode]
  refusals:
    summary: These share one compilation. The last call shows that the program is still good.
    given:
      expressions: "['plain', 'many<float, 3>']"
    steps:
      - for: {i: 3}
        steps:
          - call:
              name_expression: "['space::inner', 'many<float, 4>', 'no_such_kernel'][i]"
            expect: HIPRTC_ERROR_NAME_EXPRESSION_NOT_VALID
      - call: {name_expression: null}
        expect: HIPRTC_ERROR_INVALID_INPUT
      - call: {lowered_name: null}
        expect: HIPRTC_ERROR_INVALID_INPUT
      - call
      - check: lowered_name == lowered[0]
    then: *destroyed
  not-compiled:
    setup:
      - hiprtcAddNameExpression(program, expressions[0])
    steps: [call]
    expect:
      nvidia: HIPRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION
      default: [HIPRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION, HIPRTC_ERROR_NAME_EXPRESSION_NOT_VALID]
    differs: Before the compilation hipRTC answers as for any name that it does not find, which its header allows.
    after: *destroyed
