group: registers-with-opengl
summary: With no OpenGL context, no object can be registered. No call succeeds, so the cases have no control.
tags: [interop]

# On NVIDIA the code depends on whether the machine has OpenGL's libraries at all.
steps:
  - call: {}
    expect:
      nvidia: [hipErrorOperatingSystem, hipErrorInvalidGraphicsContext, hipErrorUnknown]
      default: hipErrorInvalidValue
  - check: untouched(resource)
differs: Neither vendor documents the code for a thread with no OpenGL context.

cases:
  null-output:
    args: {resource: null}
    steps: [call]
    expect: hipErrorInvalidValue
  unknown-flag:
    args: {flags: 0x100}
    steps: [call]
    expect: hipErrorInvalidValue
