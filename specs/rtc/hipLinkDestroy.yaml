api: hipLinkDestroy
summary: Destroys a linker, and no other.
tags: [link]
include: [harmless-during-capture]

given:
  another: hipLinkCreate(0, null, null, _)
  linker: hipLinkCreate(0, null, null, _)

args: {state: linker}

then:
  - hipLinkDestroy(another)

negative:
  null-linker:
    args: {state: null}
    expect: {nvidia: hipErrorInvalidHandle, default: hipErrorInvalidValue}
    differs: CUDA refuses a null linker as a handle. HIP's header has only hipErrorInvalidValue for it.
  destroyed:
    requires: [amd]  # AMD's runtime keeps a list of its linkers. CUDA does not, and this is undefined there.
    before:
      - hipLinkDestroy(linker)
    expect: hipErrorInvalidValue
