group: shareable-pool
summary: A `pool` that can be exported as a descriptor, and a buffer `block` from it that does not start the pool.
tags: [pool, process]

given:
  as_descriptor: hipMemHandleTypePosixFileDescriptor
  here: {type: hipMemLocationTypeDevice, id: "hipGetDevice(_)"}
  pool: 'hipMemPoolCreate(_, {allocType: hipMemAllocationTypePinned, handleTypes: as_descriptor, location: here})'
  ahead: hipMallocFromPoolAsync(_, 4KiB, pool, null)
  allocated: hipMallocFromPoolAsync(_, 64KiB, pool, null)
  ready: hipStreamSynchronize(null)
  block: track(device, allocated, 64KiB)
