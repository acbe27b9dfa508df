api: hipLinkAddData
summary: Adds a unit from memory to a linker. AMD's takes SPIR-V, which not every build of its compiler can then link.
include: [assembly-units]

given:
  linker: hipLinkCreate(0, null, null, _)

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
    expect: {nvidia: hipErrorInvalidImage, default: hipSuccess}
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
    differs: &why AMD's linker calls missing data an invalid image, and CUDA an invalid value.
  empty-data:
    args: {size: 0}
    expect: *no-image
    differs: *why
  wrong-type:
    args: {type: hipJitInputCubin}
    expect: {nvidia: hipErrorInvalidImage, default: hipErrorInvalidValue}
    differs: CUDA finds that the data is no CUBIN. AMD's linker takes no input of that type.
  no-such-type:
    args: {type: 77}
    expect: [hipErrorInvalidValue, hipErrorInvalidConfiguration]
    differs: HIP's header has a code of its own for a unit that could not be added.
