api: hiprtcGetCode
summary: Copies a program's code, which is an ELF file on AMD and PTX on NVIDIA.
include: [rtc-program]
requires:
  - amd or hipDriverGetVersion(_) >= hipRuntimeGetVersion(_)  # An older driver cannot read the PTX.

setup:
  - hiprtcCompileProgram(program, 0, null)
  - let: &room
      size: hiprtcGetCodeSize(program, _)
      room: buffer(pageable, size + 64)

# It needs no alignment, and gives the code as often as it is asked.
args: {prog: program, code: room + 1}
effect: unspecified(code, size)

steps:
  - call
  - write(room + 1, 0x40, size)
  - call: {code: room}

then:
  - check: text(code + size - 1, 1) == ''
  - check: contains(text(code, size), '.version' if nvidia else 'ELF')
  - check: hipMemcpyDtoH(out(_, int), hipModuleGetGlobal(_, null, hipModuleLoadData(_, code), 'answer'), 4) == 42
  - hiprtcDestroyProgram(out(prog))

cases:
  not-compiled:
    summary: There is nothing to copy, but for the zero that ends NVRTC's text.
    setup:
      - let: *room
    steps: [call]
    effect: fill(code, 0, size)
    then:
      - hiprtcDestroyProgram(out(prog))

negative:
  null-output:
    setup:
      - let: *room
    steps: [call]
    then: []
    args: {code: null}
    expect: HIPRTC_ERROR_INVALID_INPUT
