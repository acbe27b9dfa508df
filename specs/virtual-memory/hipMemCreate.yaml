api: hipMemCreate
summary: Allocates physical memory, with no address.
include: [physical-memory]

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

unobservable:
  ignore prop.win32HandleMetaData: It has a meaning on Windows only.
