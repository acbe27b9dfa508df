api: hipLinkComplete
summary: Links the units, and gives an image that belongs to the linker.
include: [assembly-units]

given:
  linker: hipLinkCreate(0, null, null, _)

# AMD's linker takes only SPIR-V, which none of the measured builds of its compiler can read. So there it gets no unit,
# and makes an image with nothing in it. It then reads a kind of input that it never set, which an earlier linker of the
# process may have left as SPIR-V.
isolate: true
setup:
  - if: nvidia
    steps:
      - each(i, len(units), hipLinkAddData(linker, hipJitInputPtx, units[i], sizes[i], 'unit', 0, null, null))

args: {state: linker, hipBinOut: _, sizeOut: _}

then:
  - let:
      header: hipMemcpy(out(each(i, 32, 0), uint16_t), hipBinOut, 64, hipMemcpyHostToHost)
      segments_end: header[16] + (header[17] << 16) + header[27] * header[28]
      sections_end: header[20] + (header[21] << 16) + header[29] * header[30]
  - check: sizeOut == max(segments_end, sections_end)  # An ELF file ends with the later of its two tables of headers.

cases:
  loaded:
    requires: [nvidia]
    include:
      - holds-both-units: {image: hipBinOut}
  without-the-size:
    args: {sizeOut: null}
    then:
      - check: contains(text(hipBinOut, 4), 'ELF')
    bugs:
      - id: amd-link-needs-the-size
        fails: hipErrorInvalidValue
  missing-unit:
    summary: The log that the linker was made with names what is missing.
    requires: [nvidia]
    given:
      units: [calling]
      log: hipHostMalloc(_, 1KiB, 0)
      keys: [hipJitOptionErrorLogBuffer, hipJitOptionErrorLogBufferSizeBytes]
      linker: hipLinkCreate(2, keys, out([log, address(1KiB)]), _).stateOut
    expect: error
    after:
      - check: contains(text(log, 1KiB), 'twice')

negative:
  null-linker:
    args: {state: null}
    expect: {nvidia: hipErrorInvalidHandle, default: hipErrorInvalidValue}
    differs: CUDA refuses a null linker as a handle. HIP's header has only hipErrorInvalidValue for it.
  null-output:
    args: {hipBinOut: null}
    expect: hipErrorInvalidValue
