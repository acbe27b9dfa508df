api: hipGraphicsUnregisterResource
summary: Ends the registration of an object of OpenGL's. There is none here, so the call is refused.
tags: [interop]

args:
  resource: null

steps:
  - call: {}
    expect: {nvidia: hipErrorInvalidHandle, default: hipErrorInvalidValue}
differs: CUDA counts a null resource as a bad handle, and AMD's runtime as a missing argument.
