group: shareable-physical-memory
summary: Memory `physical` that can be exported as a descriptor, mapped as the buffer `mine`. It needs `physical-memory`.
tags: [process]

given:
  as_descriptor: hipMemHandleTypePosixFileDescriptor
  size: 2 * granule
  physical: 'hipMemCreate(_, size, {type: hipMemAllocationTypePinned, location: here, requestedHandleType: as_descriptor}, 0)'
  read_write: {location: here, flags: hipMemAccessFlagsProtReadWrite}
  range: hipMemAddressReserve(_, size, 0, null, 0)
  is_mapped: hipMemMap(range, size, 0, physical, 0)
  is_open: hipMemSetAccess(range, size, read_write, 1)
  mine: track(device, range, size)
