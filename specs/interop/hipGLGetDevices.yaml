api: hipGLGetDevices
summary: Lists the devices of the current OpenGL context. There is none here, so every call is refused.
tags: [interop]
isolate: true  # Even a refused call makes AMD's runtime load OpenGL, which changes the other functions' answers.

args:
  pHipDeviceCount: _
  pHipDevices: out([7, 7])
  hipDeviceCount: 2
  deviceList: hipGLDeviceListAll

# The code depends on whether the machine has OpenGL's libraries at all.
steps:
  - call: {}
    expect:
      nvidia: [hipErrorOperatingSystem, hipErrorInvalidGraphicsContext, hipErrorUnknown]
      default: [hipErrorInvalidValue, hipErrorNoDevice]
  - check: pHipDevices == [7, 7]
  - call: {deviceList: 99}
    expect: hipErrorInvalidValue
  - if: amd
    steps:
      - call: {deviceList: hipGLDeviceListNextFrame}
        expect: hipErrorNotSupported
      - call: {pHipDeviceCount: null}
        expect: hipErrorInvalidValue
      - call: {pHipDevices: null}
        expect: hipErrorInvalidValue
      - call: {hipDeviceCount: 0}
        expect: hipErrorInvalidValue
differs: Neither vendor documents the code for a thread with no OpenGL context.
