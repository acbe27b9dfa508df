api: hipExternalMemoryGetMappedMipmappedArray
summary: Lays a mipmapped array over a part of imported memory.
include: [on-each-device, physical-memory, external-memory]
tags: [mipmap]
omit: [from-another-device]
skip_on: hipErrorNotSupported

params:
  levels: [2, 1]

given:
  imported: hipImportExternalMemory(_, description)
  # The array lies behind `own`, which it must leave alone.
  layout:
    offset: 128KiB
    formatDesc: {x: 32, f: hipChannelFormatKindUnsigned}
    extent: {width: 64, height: 32}
    numLevels: levels

args:
  mipmap: _
  extMem: imported
  mipmapDesc: layout

then:
  - let:
      last: hipGetMipmappedArrayLevel(_, mipmap, levels - 1)
      shape: hipArrayGetDescriptor(_, last)
  - check: shape.Width == 64 >> levels - 1 and shape.Height == 32 >> levels - 1
  - check: shape.Format == HIP_AD_FORMAT_UNSIGNED_INT32 and shape.NumChannels == 1
  - track_array(last, 4, 64 >> levels - 1, 32 >> levels - 1)
  - do: hipGetMipmappedArrayLevel(_, mipmap, levels)
    expect: hipErrorInvalidValue

cases:
  is-the-imported-memory:
    summary: A second array over the same bytes holds the same texels.
    given:
      seen: buffer(device, 8KiB)
    then:
      - let:
          again: hipExternalMemoryGetMappedMipmappedArray(_, imported, layout)
      - hipMemcpy2DToArray(hipGetMipmappedArrayLevel(_, mipmap, 0), 0, 0, own, 256, 256, 32, hipMemcpyDeviceToDevice)
      - do: hipMemcpy2DFromArray(seen, 256, hipGetMipmappedArrayLevel(_, again, 0), 0, 0, 256, 32, hipMemcpyDeviceToDevice)
        effect: copy(seen, own, 8KiB)

negative:
  null-output:
    args: {mipmap: null}
    expect: hipErrorInvalidValue
  null-memory:
    args: {extMem: null}
    expect: hipErrorInvalidValue
  null-description:
    args: {mipmapDesc: null}
    expect: hipErrorInvalidValue
  zero-width:
    args: {mipmapDesc.extent.width: 0}
    expect: hipErrorInvalidValue
  past-the-end:
    args: {mipmapDesc.offset: bytes}
    expect: hipErrorInvalidValue
