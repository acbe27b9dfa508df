extends: hipFreeMipmappedArray.yaml
omit: [mipmappedArray, null-mipmapped-array]
api: hipMipmappedArrayDestroy

args:
  hMipmappedArray: chain

negative:
  null-mipmapped-array:
    args: {hMipmappedArray: null}
    expect: {nvidia: hipErrorInvalidHandle, default: hipErrorInvalidValue}
