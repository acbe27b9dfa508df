extends: hipGetMipmappedArrayLevel.yaml
omit: [levelArray, mipmappedArray, null-output, null-mipmapped-array]
api: hipMipmappedArrayGetLevel

args:
  pLevelArray: _
  hMipMappedArray: chain

then:
  - check: hipArrayGetDescriptor(_, pLevelArray).Width == 40 >> index
  - track_array(pLevelArray, 4, 40 >> index, 16 >> index, 0)

negative:
  null-output:
    args: {pLevelArray: null}
    expect: hipErrorInvalidValue
  null-mipmapped-array:
    args: {hMipMappedArray: null}
    expect: hipErrorInvalidHandle
