api: hipMipmappedArrayCreate
summary: Allocates a chain of arrays from the driver's descriptor.
tags: [array, mipmap]

params:
  shape:
    rectangle: {width: 32, height: 20, depth: 0}
    line: {width: 33, height: 0, depth: 0}
    box: {width: 32, height: 8, depth: 4}
  levels: [3, 1, 6]
  choice: [hipArraySurfaceLoadStore]

args:
  pHandle: _
  pMipmappedArrayDesc:
    Width: shape.width
    Height: shape.height
    Depth: shape.depth
    Format: HIP_AD_FORMAT_UNSIGNED_INT16
    NumChannels: 2
    Flags: choice
  numMipmapLevels: levels

then: &checks
  - let:
      last: hipArray3DGetDescriptor(_, hipMipmappedArrayGetLevel(_, pHandle, levels - 1))
  - check:
      - last.Width == max(shape.width >> levels - 1, 1)
      - last.Height == max(shape.height >> levels - 1, min(shape.height, 1))
      - last.Depth == max(shape.depth >> levels - 1, min(shape.depth, 1))
      - last.Format == HIP_AD_FORMAT_UNSIGNED_INT16
      - last.NumChannels == 2
      - last.Flags == choice
  - do: hipMipmappedArrayGetLevel(_, pHandle, levels)
    expect: hipErrorInvalidValue

include:
  - on-each-device
  - unsafe-during-capture
  - repeatable: {checks: *checks}
  - refuses-impossible-arrays:
      width: pMipmappedArrayDesc.Width
      height: pMipmappedArrayDesc.Height
      depth: pMipmappedArrayDesc.Depth
      flags: pMipmappedArrayDesc.Flags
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
          last: hipArray3DGetDescriptor(_, hipMipmappedArrayGetLevel(_, pHandle, 2))
      - check: last.Width == 8 and last.Height == 2 and last.Depth == 4 and last.Flags == choice

negative:
  null-handle:
    args: {pHandle: null}
    expect: hipErrorInvalidValue
  null-descriptor:
    args: {pMipmappedArrayDesc: null}
    expect: hipErrorInvalidValue
  zero-width:
    args: {pMipmappedArrayDesc.Width: 0}
    expect: hipErrorInvalidValue
  three-channels:
    args: {pMipmappedArrayDesc.NumChannels: 3}
    expect: hipErrorInvalidValue
  unknown-format:
    args: {pMipmappedArrayDesc.Format: 7}
    expect: hipErrorInvalidValue
  cubemap:
    summary: A cubemap needs six square faces.
    args: {pMipmappedArrayDesc.Flags: hipArrayCubemap}
    expect: hipErrorInvalidValue
