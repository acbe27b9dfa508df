# A base for the specs that start from a mapping: the middle two of four granules.
extends: granules.yaml
requires:
  - attribute(hipDeviceAttributeVirtualMemoryManagementSupported) == 1
  # HIP 6.1 cannot map a part of a range, which hipMemMap.yaml shows.
  - since(6, 2)

given:
  range: hipMemAddressReserve(_, 4 * granule, 0, null, 0)
  start: range + granule
  physical: hipMemCreate(_, 2 * granule, properties, 0)
  read_write: {location: here, flags: hipMemAccessFlagsProtReadWrite}

setup:
  - hipMemMap(start, 2 * granule, 0, physical, 0)
