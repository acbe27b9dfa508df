api: hipMemGetAllocationPropertiesFromHandle
summary: Gives the properties with which physical memory was made.
include: [physical-memory]
requires:
  - attribute(hipDeviceAttributeVirtualMemoryManagementSupported) == 1
  - sharing == hipMemHandleTypeNone or since(6, 2)
devices: gpus

params:
  sharing: [hipMemHandleTypeNone, hipMemHandleTypePosixFileDescriptor]
  gpus: [1, 2]

given:
  owner: dev[gpus - 1]
  properties: {requestedHandleType: sharing}
  physical: hipMemCreate(_, granule, properties, 0)

args:
  prop: _
  handle: physical

then:
  - check:
      - prop.type == hipMemAllocationTypePinned
      - prop.requestedHandleType == sharing
      - prop.location.type == hipMemLocationTypeDevice
      - prop.location.id == owner
      - prop.win32HandleMetaData == null
      - prop.allocFlags.compressionType == 0
      - prop.allocFlags.gpuDirectRDMACapable == 0
      - prop.allocFlags.usage == 0

negative:
  null-properties:
    args: {prop: null}
    expect: hipErrorInvalidValue
  null-handle:
    args: {handle: null}
    expect: hipErrorInvalidValue
