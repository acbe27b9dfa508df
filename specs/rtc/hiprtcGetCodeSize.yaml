api: hiprtcGetCodeSize
summary: Gives how many bytes hiprtcGetCode writes.
include: [rtc-program]

setup:
  - hiprtcCompileProgram(program, 0, null)

args: {prog: program, codeSizeRet: _}

then:
  - check: 1 < codeSizeRet and codeSizeRet < 16MiB
  - let:
      room: hipHostMalloc(_, codeSizeRet + 2, 0)
  - hipMemset(room, 0x40, codeSizeRet + 2)
  - hipDeviceSynchronize()
  - hiprtcGetCode(prog, room)
  # An ELF file ends with the high byte of a size, and PTX with the zero of a text.
  - check: text(room + codeSizeRet - 1, 1) == '' and text(room + codeSizeRet, 2) == '@@'
  - hiprtcDestroyProgram(out(prog))

cases:
  not-compiled:
    setup: []
    then: &nothing
      - check: codeSizeRet <= 1
      - hiprtcDestroyProgram(out(prog))
  after-a-failed-compilation:
    given:
      source: "'#error broken'"
    setup:
      - do: hiprtcCompileProgram(program, 0, null)
        expect: HIPRTC_ERROR_COMPILATION
    then: *nothing

negative:
  null-output:
    setup: []
    then: *nothing
    args: {codeSizeRet: null}
    expect: HIPRTC_ERROR_INVALID_INPUT
  null-program:
    requires: [nvidia]  # hiprtc.h does not say, and AMD's library crashes.
    setup: []
    then: *nothing
    args: {prog: null}
    expect: HIPRTC_ERROR_INVALID_PROGRAM
