group: own-pool
summary: A pool `own`, so that no other case's use of it shows, and the size of a `block` to take from it.
tags: [pool]
requires:
  - attribute(hipDeviceAttributeMemoryPoolsSupported) == 1

given:
  properties:
    allocType: hipMemAllocationTypePinned
    location:
      type: hipMemLocationTypeDevice
      id: dev[0]
  own: hipMemPoolCreate(_, properties)
  # CUDA and HIP 7 reserve in chunks of 32 MiB, and HIP 7 needs a little more than was asked for. A block fills one chunk.
  block: 32MiB - 4KiB
  reserved_for_block: block if amd and not since(7, 0) else 32MiB
