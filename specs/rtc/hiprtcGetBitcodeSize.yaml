api: hiprtcGetBitcodeSize
summary: Gives how many bytes hiprtcGetBitcode writes.
include: [rtc-program]

given:
  relocatable: "['-rdc=true', '--gpu-architecture=' + arch] if nvidia else ['-fgpu-rdc']"

setup:
  - hiprtcCompileProgram(program, len(relocatable), relocatable)

args: {prog: program, bitcode_size: _}

steps:
  - call: {bitcode_size: null}
    expect: HIPRTC_ERROR_INVALID_INPUT
  - call

then:
  - check: 1 < bitcode_size and bitcode_size < 16MiB
  - let:
      rooms: each(i, 2, hipHostMalloc(_, bitcode_size + 2, 0))
  - each(i, 2, hipMemset(rooms[i], 0x40 + i, bitcode_size + 2))
  - hipDeviceSynchronize()
  - each(i, 2, hiprtcGetBitcode(prog, rooms[i]))
  - check: text(rooms[0] + bitcode_size - 1, 1) == text(rooms[1] + bitcode_size - 1, 1)
  - check: text(rooms[0] + bitcode_size, 2) == '@@'
  - hiprtcDestroyProgram(out(prog))

cases:
  no-bitcode:
    params:
      compiled: [false, true]
    setup:
      - if: compiled
        steps:
          - hiprtcCompileProgram(program, 0, null)
    steps: [call]
    expect: {nvidia: hipSuccess, default: HIPRTC_ERROR_INVALID_PROGRAM}
    differs: Without code for a linker, hipRTC refuses to give any, and NVRTC gives none.
    then:
      - check: bitcode_size == 0
    after:
      - hiprtcDestroyProgram(out(prog))
