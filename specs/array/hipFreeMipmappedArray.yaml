api: hipFreeMipmappedArray
summary: Frees a mipmapped array and all its levels.
tags: [array, mipmap]
skip_on: hipErrorNotSupported

given:
  element: {x: 32, f: hipChannelFormatKindUnsigned}
  shape: {width: 4096, height: 4096}
  small: {width: 16, height: 16}
  chain: hipMallocMipmappedArray(_, element, small, 3, 0)

args:
  mipmappedArray: chain

cases:
  gives-memory-back:
    summary: Another process on the GPU would disturb this.
    tags: [sole-user]
    given:
      chain: hipMallocMipmappedArray(_, element, shape, 3, 0)
      while_held: hipMemGetInfo(_, _).free
    then:
      - check: hipMemGetInfo(_, _).free >= while_held + 64MiB

negative:
  null-mipmapped-array:
    args: {mipmappedArray: null}
    expect: {nvidia: hipSuccess, default: hipErrorInvalidValue}
  during-capture:
    given:
      s: hipStreamCreate(_)
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    expect: hipErrorStreamCaptureUnsupported
