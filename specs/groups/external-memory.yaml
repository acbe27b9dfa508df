group: external-memory
summary: The `description` by which to import two granules of the case's own memory, as if a graphics API had made them.
# It needs `physical-memory`. The buffer `own` is that memory, at another address.
tags: [interop]

given:
  shareable:
    type: hipMemAllocationTypePinned
    location: here
    requestedHandleType: hipMemHandleTypePosixFileDescriptor
  bytes: max(2 * granule, 256KiB)
  physical: hipMemCreate(_, bytes, shareable, 0)
  range: hipMemAddressReserve(_, bytes, 0, null, 0)
  is_mapped: hipMemMap(range, bytes, 0, physical, 0)
  read_write: {location: here, flags: hipMemAccessFlagsProtReadWrite}
  is_open: hipMemSetAccess(range, bytes, read_write, 1)
  own: track(device, range, 128KiB)
  description:
    type: hipExternalMemoryHandleTypeOpaqueFd
    handle:
      fd: hipMemExportToShareableHandle(out(_, int), physical, hipMemHandleTypePosixFileDescriptor, 0)
    size: bytes
