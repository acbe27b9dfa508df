# A base for the specs that need a pool of their own, so that no other case's use of it shows.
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
