api: hipGraphicsSubResourceGetMappedArray
summary: Gives one level of a texture of OpenGL's, as an array. There is none here, so the call is refused.
tags: [interop]

args:
  array: _
  resource: null
  arrayIndex: 0
  mipLevel: 0

steps:
  - call: {}
    expect: {nvidia: hipErrorInvalidHandle, default: hipErrorInvalidValue}
  - check: untouched(array)
differs: CUDA counts a null resource as a bad handle, and AMD's runtime as a missing argument.
