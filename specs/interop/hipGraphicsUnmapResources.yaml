api: hipGraphicsUnmapResources
summary: Hands objects back to OpenGL. There are none here, so every call is refused.
tags: [interop]

args:
  count: 1
  resources: [null]
  stream: hipStreamCreate(_)

steps:
  - call: {}
    expect:
      nvidia: hipErrorInvalidHandle
      default: [hipErrorInvalidHandle, hipErrorInvalidValue]
differs: CUDA and HIP 6 count a null resource as a bad handle, and HIP 7.2 as a missing argument.

# No call succeeds, so these have no control.
cases:
  null-list:
    args: {resources: null}
    <<: &refused
      steps: [call]
      expect:
        nvidia: hipErrorInvalidValue
        default: [hipErrorUnknown, hipErrorInvalidValue]
      differs: HIP 6 gives the general code, which its header lists, when the list and its count disagree.
  empty-list:
    args: {count: 0}
    <<: *refused
