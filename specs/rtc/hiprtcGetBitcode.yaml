api: hiprtcGetBitcode
summary: Copies a program's code for a linker, which is LLVM's bitcode on AMD and a relocatable CUBIN on NVIDIA.
include: [rtc-program]

given:
  relocatable: "['-rdc=true', '--gpu-architecture=' + arch] if nvidia else ['-fgpu-rdc']"
  kind: HIPRTC_JIT_INPUT_CUBIN if nvidia else HIPRTC_JIT_INPUT_LLVM_BITCODE

setup:
  - hiprtcCompileProgram(program, len(relocatable), relocatable)
  - let:
      size: hiprtcGetBitcodeSize(program, _)
      room: buffer(pageable, size + 64)

args: {prog: program, bitcode: room}
effect: unspecified(bitcode, size)

steps:
  - call: {bitcode: null}
    expect: HIPRTC_ERROR_INVALID_INPUT
  - call

then:
  - hiprtcDestroyProgram(out(prog))
  - check: contains(text(bitcode, 4), 'ELF' if nvidia else 'BC')
  - let:
      linker: hiprtcLinkCreate(0, null, null, _)
  - hiprtcLinkAddData(linker, kind, bitcode, size, 'unit', 0, null, null)
  - let:
      m: hipModuleLoadData(_, hiprtcLinkComplete(linker, _, _).bin_out)
  - check: hipMemcpyDtoH(out(_, int), hipModuleGetGlobal(_, null, m, 'answer'), 4) == 42

cases:
  not-compiled:
    setup:
      - let:
          room: buffer(pageable, 64)
    steps: [call]
    effect: []
    expect: {nvidia: hipSuccess, default: HIPRTC_ERROR_INVALID_PROGRAM}
    differs: Without code for a linker, hipRTC refuses to give any, and NVRTC gives none.
    then: []
    after:
      - hiprtcDestroyProgram(out(prog))
