api: hiprtcLinkDestroy
summary: Destroys a linker, and no other.
tags: [rtc, link]
requires: [kernels]
include: [harmless-during-capture]

given:
  another: hiprtcLinkCreate(0, null, null, _)
  linker: hiprtcLinkCreate(0, null, null, _)

args: {hip_link_state: linker}

then:
  - hiprtcLinkDestroy(another)

negative:
  null-linker:
    args: {hip_link_state: null}
    expect: HIPRTC_ERROR_INVALID_INPUT
  destroyed:
    requires: [amd]  # hipRTC keeps a list of its linkers. CUDA does not, and this is undefined there.
    before:
      - hiprtcLinkDestroy(linker)
    expect: HIPRTC_ERROR_INVALID_INPUT
