api: hiprtcLinkAddFile
summary: Adds a unit from a file to a linker.
tags: [rtc]
include:
  - assembly-units
  - holds-both-units:
      image: hiprtcLinkComplete(linker, _, _).bin_out

given:
  linker: hiprtcLinkCreate(0, null, null, _)

setup:
  - hiprtcLinkAddData(linker, kind, units[1], sizes[1], 'called', 0, null, null)

args:
  hip_link_state: linker
  input_type: kind
  file_path: file(units[0])
  num_options: 0
  options_ptr: null
  option_values: null

cases:
  two-files:
    setup: []
    before:
      - call:
          file_path: file(units[1])
  compiled-unit:
    summary: The file is binary, and has zeros in it.
    given:
      source: |-
        'extern "C" {
          __device__ int answer = 42, twice(int);
          __global__ void doubles(int *to) { *to = twice(answer); }
        }'
      program: hiprtcCreateProgram(_, source, 'unit.hip', 0, null, null)
      relocatable: "['-rdc=true', '--gpu-architecture=' + arch] if nvidia else ['-fgpu-rdc']"
    setup:
      - hiprtcLinkAddData(linker, kind, units[1], sizes[1], 'called', 0, null, null)
      - hiprtcCompileProgram(program, len(relocatable), relocatable)
      - let:
          bitcode: buffer(pageable, hiprtcGetBitcodeSize(program, _))
      - do: hiprtcGetBitcode(program, bitcode)
        effect: unspecified(bitcode, bitcode.size)
      - hiprtcDestroyProgram(out(program))
    args:
      input_type: HIPRTC_JIT_INPUT_CUBIN if nvidia else HIPRTC_JIT_INPUT_LLVM_BITCODE
      file_path: file(bitcode)
  no-code:
    args:
      file_path: file('This is no code.')
    expect: {nvidia: HIPRTC_ERROR_LINKING, default: hipSuccess}
    differs: CUDA reads a unit when it is added, and hipRTC only when it links.
    then:
      - do: hiprtcLinkComplete(linker, _, _)
        expect: HIPRTC_ERROR_LINKING

# Their controls do not link.
negative:
  null-linker:
    args: {hip_link_state: null}
    expect: HIPRTC_ERROR_INVALID_INPUT
    then: []
  destroyed-linker:
    requires: [amd]  # hipRTC keeps a list of its linkers. CUDA does not, and this is undefined there.
    before:
      - hiprtcLinkDestroy(linker)
    expect: HIPRTC_ERROR_INVALID_INPUT
    then: []
  null-path:
    args: {file_path: null}
    expect: HIPRTC_ERROR_INVALID_INPUT
    then: []
    bugs: [amd-link-null-path]
  missing-file:
    args:
      file_path: "'/no-such-folder/unit'"
    expect:
      nvidia: HIPRTC_ERROR_LINKING
      default: [HIPRTC_ERROR_INVALID_INPUT, HIPRTC_ERROR_PROGRAM_CREATION_FAILURE]
    differs: hipRTC's header has a code of its own for a unit that could not be added.
    then: []
  input-of-cuda:
    requires: [amd]
    args: {input_type: HIPRTC_JIT_INPUT_PTX}
    expect: HIPRTC_ERROR_INVALID_INPUT
    then: []
