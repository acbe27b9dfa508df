group: mapped-range
summary: A `range` of four granules, with the middle two mapped at `start`. It needs `physical-memory`.
takes:
  - possible: since(6, 2)  # HIP 6.1 cannot map a part of a range, which hipMemMap.yaml shows

requires: [$possible]

given:
  range: hipMemAddressReserve(_, 4 * granule, 0, null, 0)
  start: range + granule
  physical: hipMemCreate(_, 2 * granule, properties, 0)
  read_write: {location: here, flags: hipMemAccessFlagsProtReadWrite}

setup:
  - hipMemMap(start, 2 * granule, 0, physical, 0)
