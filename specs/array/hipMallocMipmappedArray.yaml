api: hipMallocMipmappedArray
summary: Allocates a chain of arrays, each half the size of the one before.
tags: [array, mipmap]

params:
  shape:
    rectangle: {width: 32, height: 20, depth: 0}
    line: {width: 33, height: 0, depth: 0}
    box: {width: 32, height: 8, depth: 4}
  levels: [3, 1, 6]
  choice: [hipArraySurfaceLoadStore]

args:
  mipmappedArray: _
  desc: {x: 16, y: 16, z: 16, w: 16, f: hipChannelFormatKindUnsigned}
  extent: shape
  numLevels: levels
  flags: choice

then: &checks
  - for: {i: levels}
    steps:
      - let:
          level: hipGetMipmappedArrayLevel(_, mipmappedArray, i)
          made: hipArray3DGetDescriptor(_, level)
      - check:
          - made.Width == max(shape.width >> i, 1)
          - made.Height == max(shape.height >> i, min(shape.height, 1))
          - made.Depth == max(shape.depth >> i, min(shape.depth, 1))
          - made.Format == HIP_AD_FORMAT_UNSIGNED_INT16
          - made.NumChannels == 4
          - made.Flags == choice
  - do: hipGetMipmappedArrayLevel(_, mipmappedArray, levels)
    expect: hipErrorInvalidValue

include:
  - on-each-device
  - unsafe-during-capture
  - repeatable: {checks: *checks}
  - refuses-impossible-arrays: {width: extent.width, height: extent.height, depth: extent.depth, flags: flags}
omit: [from-another-device]

cases:
  flags:
    params:
      choice: [hipArrayDefault, hipArrayTextureGather]
  layers:
    summary: Each level has all the layers.
    params:
      shape: [box]
      choice: [hipArrayLayered]
    then:
      - let:
          last: hipArray3DGetDescriptor(_, hipGetMipmappedArrayLevel(_, mipmappedArray, 2))
      - check: last.Width == 8 and last.Height == 2 and last.Depth == 4 and last.Flags == choice
  each-format:
    include: [every-array-format]
    params:
      choice: [hipArrayDefault]
    args: {desc: element}
    then:
      - let:
          made: hipArray3DGetDescriptor(_, hipGetMipmappedArrayLevel(_, mipmappedArray, 1))
      - check: made.Format == channel.format and made.NumChannels == channels and made.Width == 16
    waive: {given-back: The valid cases watch for leaks. Here that would take seconds.}

negative:
  null-output:
    args: {mipmappedArray: null}
    expect: hipErrorInvalidValue
  null-desc:
    args: {desc: null}
    expect: hipErrorInvalidValue
  zero-width:
    args: {extent.width: 0}
    expect: hipErrorInvalidValue
  unequal-channels:
    args: {desc.y: 8}
    expect: {nvidia: hipErrorInvalidChannelDescriptor, default: hipErrorInvalidValue}
  cubemap:
    summary: A cubemap needs six square faces.
    args: {flags: hipArrayCubemap}
    expect: hipErrorInvalidValue
  no-kind:
    args: {desc.f: hipChannelFormatKindNone}
    expect: {nvidia: hipErrorInvalidChannelDescriptor, default: hipErrorInvalidValue}
  bad-channels:
    params:
      bad:
        three: {x: 8, y: 8, z: 8, f: hipChannelFormatKindUnsigned}
        gap: {x: 8, z: 8, f: hipChannelFormatKindUnsigned}
        odd-bits: {x: 12, f: hipChannelFormatKindUnsigned}
        8-bit-float: {x: 8, f: hipChannelFormatKindFloat}
        unknown-kind: {x: 8, f: 0xBAD}
    args: {desc: bad}
    expect: {nvidia: hipErrorInvalidChannelDescriptor, default: hipErrorInvalidValue}
    differs: CUDA has a code of its own for a bad channel description.
