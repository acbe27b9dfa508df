api: hipGraphicsMapResources
summary: Lets a stream use objects of OpenGL's. There are none here, so every call is refused.
tags: [interop]

params:
  list:
    null-resource: {resources: [null], count: 1, on_nvidia: hipErrorInvalidHandle}
    null-list: {resources: null, count: 1, on_nvidia: hipErrorInvalidValue}
    empty-list: {resources: [null], count: 0, on_nvidia: hipErrorInvalidValue}

args:
  count: list.count
  resources: list.resources
  stream: hipStreamCreate(_)

steps:
  - call: {}
    expect:
      nvidia: list.on_nvidia
      default: [hipErrorUnknown, hipErrorInvalidValue]
differs: HIP 6 first looks for an OpenGL context, and HIP 7.2 counts null as a missing argument. The header lists both codes.
