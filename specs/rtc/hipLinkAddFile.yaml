api: hipLinkAddFile
summary: Adds a unit from a file to a linker. AMD's takes SPIR-V, which not every build of its compiler can then link.
include: [assembly-units]

given:
  linker: hipLinkCreate(0, null, null, _)
  words: buffer(pageable, 4 * len(spirv))

setup:
  - each(i, len(spirv), write(words + 4 * i, spirv[i], 1, 4))

args:
  state: linker
  type: hipJitInputPtx if nvidia else hipJitInputSpirv
  path: file(units[0]) if nvidia else file(words)
  numOptions: 0
  options: null
  optionValues: null

cases:
  linked:
    include:
      - holds-both-units:
          image: hipLinkComplete(linker, _, _).hipBinOut
    steps:
      - for: {i: 2}
        steps:
          - call:
              type: hipJitInputPtx if nvidia else hipJitInputLLVMBitcode
              path: file(units[i])
    bugs: [amd-link-refuses-bitcode]
  no-code:
    args:
      path: file('This is no code.')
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
    expect: hipErrorInvalidValue
  null-path:
    args: {path: null}
    expect: hipErrorInvalidValue
    bugs: [amd-link-null-path]
  missing-file:
    args:
      path: "'/no-such-folder/unit'"
    expect: {nvidia: hipErrorFileNotFound, default: hipErrorInvalidConfiguration}
    differs: HIP's header has a code of its own for a unit that could not be added.
  wrong-type:
    args: {type: hipJitInputCubin}
    expect: {nvidia: hipErrorInvalidImage, default: hipErrorInvalidValue}
    differs: CUDA finds that the data is no CUBIN. AMD's linker takes no input of that type.
