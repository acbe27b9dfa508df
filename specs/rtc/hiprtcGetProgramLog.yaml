api: hiprtcGetProgramLog
summary: Copies what the compiler said of this program. NVRTC ends it with a zero, and hipRTC does not.
include: [rtc-program]

params:
  unit: every-log

given:
  source: unit.source

setup:
  - do: hiprtcCompileProgram(program, 0, null)
    expect: unit.result
  - let: &room
      size: hiprtcGetProgramLogSize(program, _)
      room: buffer(pageable, size + 64)
  - write(room, 0x40, size)

args: {prog: program, log: room}
effect: unspecified(log, size)

then:
  - let:
      said: text(log, size)
  - check: each(i, len(unit.words), contains(said, unit.words[i]))
  - check: len(said) >= size - 1 and not contains(said, '@')
  - check: amd or len(said) == size - 1
  - hiprtcDestroyProgram(out(prog))

cases:
  not-another-programs:
    summary: This program is not compiled, and another has just failed.
    given:
      another: hiprtcCreateProgram(_, source, 'unit.hip', 0, null, null)
    setup:
      - do: hiprtcCompileProgram(another, 0, null)
        expect: unit.result
      - let: *room
    effect: fill(log, 0, size)
    then:
      - check: size <= 1
      - each(i, 2, hiprtcDestroyProgram(out([prog, another][i])))

negative:
  null-output:
    setup:
      - let: *room
    then: []
    args: {log: null}
    expect: HIPRTC_ERROR_INVALID_INPUT
