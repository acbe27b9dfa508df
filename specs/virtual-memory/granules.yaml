# A base for the specs in this folder: a kind of physical memory, and the unit in which it is mapped.
tags: [virtual-memory]
requires:
  - attribute(hipDeviceAttributeVirtualMemoryManagementSupported) == 1

given:
  owner: dev[0]
  here: {type: hipMemLocationTypeDevice, id: owner}
  properties: {type: hipMemAllocationTypePinned, location: here}
  granule: hipMemGetAllocationGranularity(_, properties, hipMemAllocationGranularityMinimum)
