api: hipDeviceGetDevResource
summary: Gives all of a device's processors, as a resource that can be split.
tags: [context]

args:
  device: home
  resource: _
  type: hipDevResourceTypeSm

then: &checks
  - check:
      - resource.type == hipDevResourceTypeSm
      - resource.sm.smCount == hipDeviceGetAttribute(_, hipDeviceAttributeMultiprocessorCount, home)

include:
  - on-each-device
  - harmless-during-capture
  - repeatable: {checks: *checks}

negative:
  null-output:
    args: {resource: null}
    expect: hipErrorInvalidValue
  no-such-device:
    params:
      id: {negative: -1, count: device_count}
    args: {device: id}
    expect: hipErrorInvalidDevice
  no-such-type:
    params: {number: [hipDevResourceTypeInvalid, 99]}
    args: {type: number}
    expect: hipErrorInvalidResourceType
