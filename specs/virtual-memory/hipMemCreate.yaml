api: hipMemCreate
summary: Allocates physical memory, with no address.
include: [on-each-device, from-threads, physical-memory, allowed-in-relaxed-capture, runs-out-of-memory]

params:
  granules: [1, 2]
  sharing: [hipMemHandleTypeNone, hipMemHandleTypePosixFileDescriptor]

given:
  properties: {requestedHandleType: sharing}
  range: hipMemAddressReserve(_, granules * granule, 0, null, 0)
  read_write: {location: here, flags: hipMemAccessFlagsProtReadWrite}

args:
  handle: _
  size: granules * granule
  prop: properties
  flags: 0

then:
  - let:
      made: hipMemGetAllocationPropertiesFromHandle(_, handle)
  - check:
      - made.location.id == owner
      - made.requestedHandleType == sharing
  - hipMemMap(range, granules * granule, 0, handle, 0)
  - hipMemSetAccess(range, granules * granule, read_write, 1)
  - on(owner, track(device, range + granules * granule - 4KiB, 4KiB))

cases:
  on-second-device:
    devices: 2
    given:
      owner: dev[1]
  for-rdma:
    args: {prop.allocFlags.gpuDirectRDMACapable: 1}
    after:
      - check: hipMemGetAllocationPropertiesFromHandle(_, handle).allocFlags.gpuDirectRDMACapable == 1
  compressed:
    summary: The handle says whether compression was granted. CUDA may decline, and AMD's runtime repeats the request.
    args: {prop.allocFlags.compressionType: 1}
    after:
      - let:
          granted: hipMemGetAllocationPropertiesFromHandle(_, handle).allocFlags.compressionType
      - check: granted == 1 or nvidia and granted == 0
  for-sparse-arrays:
    summary: AMD's runtime gives the usage back, and CUDA does not.
    args: {prop.allocFlags.usage: 1}
    then:
      - check: hipMemGetAllocationPropertiesFromHandle(_, handle).allocFlags.usage == (0 if nvidia else 1)
  newer-field-name:
    params: {sharing: [hipMemHandleTypePosixFileDescriptor]}
    args:
      prop: {type: hipMemAllocationTypePinned, location: here, requestedHandleTypes: sharing}
  many:
    summary: No two handles share memory.
    given:
      range: hipMemAddressReserve(_, 16 * granule, 0, null, 0)
    requires:
      - since(6, 2)
    steps:
      - for: {i: 16}
        steps:
          - call
          - hipMemMap(range + i * granule, granule, 0, handle, 0)
      - hipMemSetAccess(range, 16 * granule, read_write, 1)
      - for: {i: 16}
        steps:
          - track(device, range + i * granule, 256)
    then: []
  large:
    summary: Its first and its last bytes are its own.
    tags: [large]
    params: {bytes: [4MiB, 128MiB]}
    given:
      range: hipMemAddressReserve(_, bytes + granule, 0, null, 0)
    args: {size: bytes + granule}
    then:
      - hipMemMap(range, size, 0, handle, 0)
      - hipMemSetAccess(range, size, read_write, 1)
      - track(device, range, 4KiB)
      - track(device, range + size - granule, 4KiB)
  uncached:
    requires:
      - amd and since(7, 1)
    args: {prop.type: hipMemAllocationTypeUncached}
    after:
      - check: hipMemGetAllocationPropertiesFromHandle(_, handle).type == hipMemAllocationTypeUncached
  without-virtual-memory:
    summary: The header lists several codes, and does not say which is for this.
    requires:
      - not attribute(hipDeviceAttributeVirtualMemoryManagementSupported)
    given: {granule: 2MiB, range: null}
    expect: error

negative:
  null-handle:
    args: {handle: null}
    expect: hipErrorInvalidValue
  zero-size:
    args: {size: 0}
    expect: hipErrorInvalidValue
  size-not-a-multiple:
    args: {size: granule + 1}
    expect: hipErrorInvalidValue
  too-large:
    args: {size: 1 << 50}
    expect: hipErrorOutOfMemory
  null-properties:
    args: {prop: null}
    expect: hipErrorInvalidValue
  invalid-type:
    args: {prop.type: hipMemAllocationTypeInvalid}
    expect: hipErrorInvalidValue
  invalid-location:
    args: {prop.location.type: hipMemLocationTypeInvalid}
    expect: hipErrorInvalidValue
  no-such-device:
    params:
      number: {too-high: 999, negative: -1}
    args: {prop.location.id: number}
    expect:
      amd and not since(7, 0): hipErrorInvalidValue
      default: hipErrorInvalidDevice
  windows-handle:
    args: {prop.requestedHandleType: hipMemHandleTypeWin32}
    expect: {nvidia: hipErrorInvalidValue, default: hipErrorNotSupported}
  nonzero-flags:
    args: {flags: 1}
    expect: hipErrorInvalidValue
  next-device:
    args: {prop.location.id: device_count}
    expect:
      amd and not since(7, 0): hipErrorInvalidValue
      default: hipErrorInvalidDevice
  half-a-granule:
    args: {size: granule / 2}
    expect: hipErrorInvalidValue
    bugs: [amd-create-size-refusal-code]

unobservable:
  ignore prop.win32HandleMetaData: It has a meaning on Windows only.
