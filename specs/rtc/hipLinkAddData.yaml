api: hipLinkAddData
summary: Adds a unit from memory to a linker. AMD's takes SPIR-V, which not every build of its compiler can then link.
include: [assembly-units]

given:
  linker: hipLinkCreate(0, null, null, _)
  # A module of SPIR-V that exports the variable `answer`.
  spirv: [0x07230203, 0x10000, 0x6ffff, 5, 0, 0x20011, 4, 0x20011, 5, 0x20011, 6, 0x3000e, 2, 2,
          0x60047, 4, 41, 0x77736e61, 0x7265, 0, 0x40015, 1, 32, 0, 0x4002b, 1, 2, 42, 0x40020, 3, 5, 1, 0x5003b, 3, 4, 5, 2]

args:
  state: linker
  type: hipJitInputPtx if nvidia else hipJitInputSpirv
  data: units[0] if nvidia else out(spirv, uint32_t)
  size: sizes[0] if nvidia else 4 * len(spirv)
  name: "'calling'"
  numOptions: 0
  options: null
  optionValues: null

cases:
  linked:
    include:
      - holds-both-units:
          image: hipLinkComplete(linker, _, _).hipBinOut
    params:
      label: {named: "'unit'", unnamed: null}
    steps:
      - for: {i: 2}
        steps:
          - call:
              type: hipJitInputPtx if nvidia else hipJitInputLLVMBitcode
              data: units[i]
              size: sizes[i]
              name: label
    bugs: [amd-link-refuses-bitcode]
  no-code:
    args:
      data: "'This is no code.'"
      size: 17
    expect: {nvidia: hipErrorInvalidKernelFile, default: hipSuccess}
    differs: CUDA reads a unit when it is added, and AMD's runtime only when it links.
    then:
      - do: hipLinkComplete(linker, _, _)
        expect: hipErrorInvalidConfiguration

negative:
  null-linker:
    args: {state: null}
    expect: hipErrorInvalidHandle
  destroyed-linker:
    requires: [amd]  # AMD's runtime keeps a list of its linkers. CUDA does not, and this is undefined there.
    before:
      - hipLinkDestroy(linker)
    expect: hipErrorInvalidHandle
  null-data:
    args: {data: null}
    expect: &no-image [hipErrorInvalidValue, hipErrorInvalidImage]
  empty-data:
    args: {size: 0}
    expect: *no-image
  wrong-type:
    args: {type: hipJitInputCubin}
    expect: hipErrorInvalidValue
  no-such-type:
    args: {type: 77}
    expect: [hipErrorInvalidValue, hipErrorInvalidConfiguration]
  defined-twice:
    requires: [nvidia]
    before: [call]
    expect: hipErrorInvalidValue
