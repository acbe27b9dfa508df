api: hiprtcGetProgramLogSize
summary: Gives how many bytes hiprtcGetProgramLog writes.
include: [rtc-program]

params:
  unit: every-log

given:
  source: unit.source

setup:
  - do: hiprtcCompileProgram(program, 0, null)
    expect: unit.result

args: {prog: program, logSizeRet: _}

then:
  - check: 1 < logSizeRet and logSizeRet < 64KiB
  - let:
      room: hipHostMalloc(_, logSizeRet + 2, 0)
  - hipMemset(room, 0x40, logSizeRet + 2)
  - hipDeviceSynchronize()
  - hiprtcGetProgramLog(prog, room)
  - check: text(room + logSizeRet - 1, 1) != '@' and text(room + logSizeRet, 2) == '@@'
  - hiprtcDestroyProgram(out(prog))

cases:
  not-compiled:
    summary: NVRTC counts the zero that ends its log, and hipRTC writes none.
    setup: []
    then: &empty
      - check: logSizeRet == (1 if nvidia else 0)
      - hiprtcDestroyProgram(out(prog))
  nothing-to-say:
    given:
      source: "'__global__ void kernel() {}'"
    setup:
      - hiprtcCompileProgram(program, 0, null)
    then: *empty

negative:
  null-output:
    setup: []
    then: *empty
    args: {logSizeRet: null}
    expect: HIPRTC_ERROR_INVALID_INPUT
  null-program:
    requires: [nvidia]  # hiprtc.h does not say, and AMD's library crashes.
    setup: []
    then: *empty
    args: {prog: null}
    expect: HIPRTC_ERROR_INVALID_PROGRAM
