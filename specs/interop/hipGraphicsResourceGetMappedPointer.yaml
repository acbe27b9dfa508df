api: hipGraphicsResourceGetMappedPointer
summary: Gives the address of a buffer of OpenGL's. There is none here, so the call is refused.
tags: [interop]

args:
  devPtr: _
  size: _
  resource: null

steps:
  - call: {}
    expect: {nvidia: hipErrorInvalidHandle, default: [hipErrorInvalidValue, hipErrorUnknown]}
differs: CUDA counts null as a bad handle. AMD's runtime first looks for an OpenGL context, and has no code for its lack.
