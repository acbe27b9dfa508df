api: hipDevResourceGenerateDesc
summary: Joins resources into the description from which a context is made.
include: [on-each-device]
tags: [context]

params:
  joined: [2, 1]

given:
  whole: hipDeviceGetDevResource(home, _, hipDevResourceTypeSm)
  parts: hipDevSmResourceSplitByCount(out([{}, {}]), out(2), whole, null, 0, 8).result

args:
  phDesc: _
  resources: parts
  nbResources: joined

then:
  - let:
      s: hipExecutionCtxStreamCreate(_, hipGreenCtxCreate(_, phDesc, home, 0), 0, 0)
  - check: hipStreamGetDevResource(s, _, hipDevResourceTypeSm).sm.smCount == joined * parts[0].sm.smCount

negative:
  null-output:
    args: {phDesc: null}
    expect: hipErrorInvalidValue
  null-resources:
    args: {resources: null}
    expect: hipErrorInvalidValue
  zero-count:
    requires: [amd]  # CUDA 13.1 crashes, and documents no code for it.
    args: {nbResources: 0}
    expect: hipErrorInvalidValue
  resource-of-no-type:
    args:
      resources[0].type: hipDevResourceTypeInvalid
    expect: hipErrorInvalidResourceType
  parts-of-two-splits:
    requires: [amd]  # CUDA documents the same refusal, which 13.1 does not give on the driver of 13.0.
    args:
      resources[1]: hipDevSmResourceSplitByCount(_, out(1), whole, null, 0, 16).result
    expect: hipErrorInvalidResourceConfiguration
