api: hiprtcLinkAddData
summary: Adds a unit from memory to a linker, which keeps a copy.
tags: [rtc]
include:
  - assembly-units
  - holds-both-units:
      image: hiprtcLinkComplete(linker, _, _).bin_out

given:
  linker: hiprtcLinkCreate(0, null, null, _)
  first_name: "'called'"

setup:
  - hiprtcLinkAddData(linker, kind, units[1], sizes[1], first_name, 0, null, null)

args:
  hip_link_state: linker
  input_type: kind
  image: units[0]
  image_size: sizes[0]
  name: "'calling'"
  num_options: 0
  options_ptr: null
  option_values: null

cases:
  without-names:
    given: {first_name: null}
    args: {name: null}
  same-name:
    summary: A name is only for messages, so the second unit does not replace the first.
    args: {name: first_name}
  compiled-units:
    summary: Both come from the compiler. Their memory changes once they are added.
    given:
      units:
        - |-
          'extern "C" {
            __device__ int answer = 42, twice(int);
            __global__ void doubles(int *to) { *to = twice(answer); }
          }'
        - |-
          'extern "C" {
            __device__ int other = 7;
            __device__ int twice(int number) { return 2 * number; }
          }'
      relocatable: "['-rdc=true', '--gpu-architecture=' + arch] if nvidia else ['-fgpu-rdc']"
      kind: HIPRTC_JIT_INPUT_CUBIN if nvidia else HIPRTC_JIT_INPUT_LLVM_BITCODE
    setup: []
    steps:
      - for: {i: 2}
        steps:
          - let:
              program: hiprtcCreateProgram(_, units[i], 'unit.hip', 0, null, null)
          - hiprtcCompileProgram(program, len(relocatable), relocatable)
          - let:
              size: hiprtcGetBitcodeSize(program, _)
              bitcode: hipHostMalloc(_, size, 0)
          - hiprtcGetBitcode(program, bitcode)
          - hiprtcDestroyProgram(out(program))
          - call:
              image: bitcode
              image_size: size
              name: "['calling', 'called'][i]"
          - hipMemcpy(bitcode, '@@@@@@@@', 8, hipMemcpyHostToHost)
  no-code:
    args:
      image: "'This is no code.'"
      image_size: 17
    expect: {nvidia: HIPRTC_ERROR_LINKING, default: hipSuccess}
    differs: CUDA reads a unit when it is added, and hipRTC only when it links.
    then: &does-not-link
      - do: hiprtcLinkComplete(linker, _, _)
        expect: HIPRTC_ERROR_LINKING
  defined-twice:
    args:
      image: units[1]
      image_size: sizes[1]
    expect: {nvidia: HIPRTC_ERROR_LINKING, default: hipSuccess}
    differs: CUDA reads a unit when it is added, and hipRTC only when it links.
    then: *does-not-link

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
  null-image:
    args: {image: null}
    expect: HIPRTC_ERROR_INVALID_INPUT
    then: []
  empty-image:
    args: {image_size: 0}
    expect: HIPRTC_ERROR_INVALID_INPUT
    then: []
  input-of-cuda:
    requires: [amd]
    params:
      theirs: [HIPRTC_JIT_INPUT_CUBIN, HIPRTC_JIT_INPUT_PTX, HIPRTC_JIT_INPUT_FATBINARY, HIPRTC_JIT_INPUT_OBJECT]
    args: {input_type: theirs}
    expect: HIPRTC_ERROR_INVALID_INPUT
    then: []
  no-such-type:
    args: {input_type: 77}
    expect: [HIPRTC_ERROR_INVALID_INPUT, HIPRTC_ERROR_PROGRAM_CREATION_FAILURE]
    differs: hipRTC's header has a code of its own for a unit that could not be added.
    then: []
