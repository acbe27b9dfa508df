api: hipGetDeviceProperties
summary: Describes a device. hipDeviceGetAttribute's spec holds most fields against their attributes.
tags: [device]

params:
  gpus: [1, 2]
devices: gpus

args:
  prop: _
  deviceId: dev[gpus - 1]

then: &checks
  - check:
      - prop.name == hipDeviceGetName(_, 256, deviceId)
      - prop.uuid.bytes == hipDeviceGetUuid(_, deviceId).bytes
      - prop.totalGlobalMem == hipDeviceTotalMem(_, deviceId)
      - prop.major == hipDeviceComputeCapability(_, _, deviceId).major
      - prop.minor == hipDeviceComputeCapability(_, _, deviceId).minor
      - prop.pciBusID == hipDeviceGetAttribute(_, hipDeviceAttributePciBusId, deviceId)

include:
  - asks-about-each-device: {argument: deviceId, checks: *checks}
  - harmless-during-capture
  - repeatable: {checks: *checks}

cases:
  thread-limits-agree:
    then:
      - check:
          - prop.warpSize == 32 or prop.warpSize == 64
          - prop.maxThreadsPerBlock % prop.warpSize == 0
          - prop.maxThreadsPerBlock <= prop.maxThreadsPerMultiProcessor
          - min(prop.maxThreadsDim[0], prop.maxThreadsDim[1], prop.maxThreadsDim[2]) > 0
          - max(prop.maxThreadsDim[0], prop.maxThreadsDim[1], prop.maxThreadsDim[2]) <= prop.maxThreadsPerBlock
          - min(prop.maxGridSize[0], prop.maxGridSize[1], prop.maxGridSize[2]) >= 65535
  register-limits-agree:
    then:
      - check: prop.regsPerBlock > 0 and prop.regsPerBlock <= prop.regsPerMultiprocessor
  shared-memory-limits-agree:
    then:
      - check: prop.sharedMemPerBlock > 0
      - check: prop.sharedMemPerBlock <= prop.sharedMemPerMultiprocessor
      - check: prop.sharedMemPerBlockOptin <= prop.sharedMemPerMultiprocessor
  alignments-are-those-of-allocations:
    requires:
      - nvidia or attribute(hipDeviceAttributeImageSupport)
    then:
      - check:
          - prop.textureAlignment & (prop.textureAlignment - 1) == 0
          - prop.texturePitchAlignment & (prop.texturePitchAlignment - 1) == 0
          - hipMalloc(_, 1) % prop.textureAlignment == 0
          - hipMallocPitch(_, _, 3, 2).pitch % prop.texturePitchAlignment == 0
  architecture-has-a-name:
    then:
      - check: len(prop.gcnArchName) > 0
  same-whichever-device-is-current:
    params: {gpus: [2]}
    then:
      - let:
          there: on(dev[1], hipGetDeviceProperties(_, dev[1]))
      - check: prop.uuid.bytes == there.uuid.bytes and prop.pciBusID == there.pciBusID
  opting-in-gives-no-less:
    requires:
      - nvidia or since(6, 3)
    then:
      - check: prop.sharedMemPerBlockOptin >= prop.sharedMemPerBlock

negative:
  null-output:
    args: {prop: null}
    expect: hipErrorInvalidValue
  no-such-device:
    params:
      id: {negative: -1, count: device_count}
    args: {deviceId: id}
    expect: hipErrorInvalidDevice
    after:
      - check: untouched(prop)
