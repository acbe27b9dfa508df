api: hipMemMapArrayAsync
summary: Maps physical memory into an array that has none. AMD's header says that it is refused.
include: [physical-memory]
tags: [array]
skip_on: hipErrorNotSupported

# HIP has no names for CUDA's flags of an array without memory, or of the memory for one.
params:
  kind: {deferred: 0x80, sparse: 0x40}

given:
  s: hipStreamCreate(_)
  element: {x: 32, f: hipChannelFormatKindUnsigned}
  tile: {width: 128, height: 128}
  texels: hipMalloc3DArray(_, element, tile, kind if nvidia else hipArrayDefault)
  twin: hipMalloc3DArray(_, element, tile, kind if nvidia else hipArrayDefault)
  for_tiles: {type: hipMemAllocationTypePinned, location: here, allocFlags: {usage: 1 if nvidia else 0}}
  tiles: hipMemCreate(_, granule, for_tiles, 0)
  a: buffer(device, 64KiB)
  b: buffer(device, 64KiB)
  mapping:
    resourceType: hipResourceTypeArray
    resource: {array: texels}
    subresourceType: hipArraySparseSubresourceTypeSparseLevel
    subresource:
      sparseLevel: {extentWidth: 128, extentHeight: 128, extentDepth: 1}
    memOperationType: hipMemOperationTypeMap
    memHandleType: hipMemHandleTypeGeneric
    memHandle: {memHandle: tiles}
    offset: 64KiB
    deviceBitMask: 1 << owner

args:
  mapInfoList: [mapping]
  count: 1
  stream: s

then:
  - hipMemcpy2DToArrayAsync(texels, 0, 0, a, 512, 512, 128, hipMemcpyDeviceToDevice, s)
  - do: hipMemcpy2DFromArrayAsync(b, 512, texels, 0, 0, 512, 128, hipMemcpyDeviceToDevice, s)
    effect: copy(b, a, 64KiB)

cases:
  not-supported:
    requires: [amd]
    skip_on: []
    steps:
      - call: {}
        expect: hipErrorNotSupported
      - call: {mapInfoList: null}
        expect: hipErrorInvalidValue
      - call: {count: 0}
        expect: hipErrorInvalidValue
  two-arrays:
    summary: Two arrays hold the same texels if they map the same memory, and only then.
    params: {kind: all, place: {same: 64KiB, other: 128KiB}}
    given:
      c: buffer(device, 64KiB)
    args:
      mapInfoList: [mapping, mapping]
      mapInfoList[1].resource.array: twin
      mapInfoList[1].offset: place
      count: 2
    then:
      - hipMemcpy2DToArrayAsync(twin, 0, 0, c, 512, 512, 128, hipMemcpyDeviceToDevice, s)
      - hipMemcpy2DToArrayAsync(texels, 0, 0, a, 512, 512, 128, hipMemcpyDeviceToDevice, s)
      - do: hipMemcpy2DFromArrayAsync(b, 512, twin, 0, 0, 512, 128, hipMemcpyDeviceToDevice, s)
        effect: copy(b, a if place == 64KiB else c, 64KiB)

negative:
  null-list:
    args: {mapInfoList: null}
    expect: hipErrorInvalidValue
  zero-count:
    args: {count: 0}
    expect: hipErrorInvalidValue
  null-array:
    args:
      mapInfoList[0].resource.array: null
    expect: hipErrorInvalidValue
  array-with-memory:
    args:
      mapInfoList[0].resource.array: hipMalloc3DArray(_, element, tile, hipArrayDefault)
    expect: hipErrorInvalidValue
  memory-not-for-tiles:
    args:
      mapInfoList[0].memHandle.memHandle: hipMemCreate(_, granule, properties, 0)
    expect: hipErrorInvalidValue
  past-the-memory:
    args:
      mapInfoList[0].offset: granule
    expect: hipErrorInvalidValue
  no-device:
    args:
      mapInfoList[0].deviceBitMask: 0
    expect: hipErrorInvalidValue
  unknown-operation:
    args:
      mapInfoList[0].memOperationType: 99
    expect: hipErrorInvalidValue
  nonzero-flags:
    args:
      mapInfoList[0].flags: 1
    expect: hipErrorInvalidValue
