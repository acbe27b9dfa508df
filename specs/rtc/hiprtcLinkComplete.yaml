api: hiprtcLinkComplete
summary: Links the units, and gives an image that belongs to the linker.
tags: [rtc]
include:
  - assembly-units
  - holds-both-units: {image: bin_out}

given:
  linker: hiprtcLinkCreate(0, null, null, _)

setup:
  - each(i, len(units), hiprtcLinkAddData(linker, kind, units[i], sizes[i], ['first', 'second'][i], 0, null, null))

args: {hip_link_state: linker, bin_out: _, size_out: _}

cases:
  its-kernel-runs:
    summary: The kernel of the first unit calls the function of the second.
    code: __global__ void unused() {}  # With any code of its own, a case has `kernels` only on a GPU.
    given:
      b: buffer(device, 64)
      argument: buffer(pageable, 8)
    after:
      - write(argument, b, 1, 8)
      - do: hipModuleLaunchKernel(hipModuleGetFunction(_, m, 'doubles'), 1, 1, 1, 1, 1, 1, 0, null, [argument], null)
        effect: fill(b, 84, 1, 4)
  other-order:
    given:
      units: [called, calling]
  size-is-the-images:
    summary: An ELF file ends with the later of its two tables of headers. A copy of so many bytes outlives the linker.
    then:
      - let:
          header: hipMemcpy(out(each(i, 32, 0), uint16_t), bin_out, 64, hipMemcpyHostToHost)
          segments_end: header[16] + (header[17] << 16) + header[27] * header[28]
          sections_end: header[20] + (header[21] << 16) + header[29] * header[30]
      - check: size_out == max(segments_end, sections_end)
      - let:
          image: hipHostMalloc(_, size_out, 0)
      - hipMemcpy(image, bin_out, size_out, hipMemcpyHostToHost)
      - hiprtcLinkDestroy(linker)
      - check: hipMemcpyDtoH(out(_, int), hipModuleGetGlobal(_, null, hipModuleLoadData(_, image), 'other'), 4) == 7
  without-the-size:
    args: {size_out: null}
    bugs: [amd-link-needs-the-size]
  beside-another-linker:
    summary: That one links afterwards, and lacks this one's first unit.
    given:
      another: hiprtcLinkCreate(0, null, null, _)
    steps:
      - hiprtcLinkAddData(another, kind, units[1], sizes[1], 'second', 0, null, null)
      - call
      - let:
          lesser: hipModuleLoadData(_, hiprtcLinkComplete(another, _, _).bin_out)
      - do: hipModuleGetGlobal(_, _, lesser, 'answer')
        expect: hipErrorNotFound
  compiler-options:
    summary: hipRTC hands them to the compiler that makes the image, which refuses one that it does not know.
    requires: [amd]
    params:
      option:
        known: {text: "'-O1'", result: HIPRTC_SUCCESS}
        unknown: {text: "'--no-such-option'", result: HIPRTC_ERROR_LINKING}
    given:
      word: hipHostMalloc(_, 32, 0)
      words: buffer(pageable, 8)
      copied: hipMemcpy(word, option.text, len(option.text) + 1, hipMemcpyHostToHost)
      listed: write(words, word, 1, 8)
      keys: [HIPRTC_JIT_IR_TO_ISA_OPT_EXT, HIPRTC_JIT_IR_TO_ISA_OPT_COUNT_EXT]
      linker: hiprtcLinkCreate(2, keys, [words, address(1)], _)
    expect: option.result
  missing-unit:
    given:
      units: [calling]
    expect: HIPRTC_ERROR_LINKING

negative:
  null-linker:
    args: {hip_link_state: null}
    expect: HIPRTC_ERROR_INVALID_INPUT
    then: []
  null-output:
    args: {bin_out: null}
    expect: HIPRTC_ERROR_INVALID_INPUT
    then: []
