api: hiprtcDestroyProgram
summary: Destroys a program, and nothing that was made from it or beside it.
include: [rtc-program, harmless-during-capture]

args: {prog: out(program)}

cases:
  its-code-lives-on:
    summary: A module outlives the program, and so does another program.
    given:
      another: hiprtcCreateProgram(_, source, 'unit.hip', 0, null, null)
    setup:
      - hiprtcCompileProgram(program, 0, null)
      - let:
          image: hipHostMalloc(_, hiprtcGetCodeSize(program, _), 0)
      - hiprtcGetCode(program, image)
      - let:
          m: hipModuleLoadData(_, image)
    requires:
      - amd or hipDriverGetVersion(_) >= hipRuntimeGetVersion(_)
    then:
      - check: hipMemcpyDtoH(out(_, int), hipModuleGetGlobal(_, null, m, 'answer'), 4) == 42
      - hiprtcAddNameExpression(another, '&answer')
      - hiprtcDestroyProgram(out(another))
  after-a-failed-compilation:
    given:
      source: "'#error broken'"
    before:
      - do: hiprtcCompileProgram(program, 0, null)
        expect: HIPRTC_ERROR_COMPILATION

negative:
  null-pointer:
    args: {prog: null}
    expect: {nvidia: HIPRTC_ERROR_INVALID_PROGRAM, default: HIPRTC_ERROR_INVALID_INPUT}
    differs: Each header names its own code for a null program.
    after:
      - hiprtcDestroyProgram(out(program))
