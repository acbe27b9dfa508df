format: 1
name: reserved-again
summary: A range is reserved, mapped, filled and freed in turn, so that each new one may get the address of the last.
include: [physical-memory]

waive:
  given-back: The case repeats its calls itself, and each further round would take long.

given:
  s: hipStreamCreate(_)
  read_write: {location: here, flags: hipMemAccessFlagsProtReadWrite}

steps:
  - for: {round: 12}
    steps:
      - let:
          range: hipMemAddressReserve(_, granule, 0, null, 0)
          memory: hipMemCreate(_, granule, properties, 0)
      - hipMemMap(range, granule, 0, memory, 0)
      - hipMemSetAccess(range, granule, read_write, 1)
      - delay(s, 1)
      - hipMemsetAsync(range, 1, 4KiB, s)
      - hipStreamSynchronize(s)
      - hipMemUnmap(range, granule)
      - hipMemRelease(memory)
      - hipMemAddressFree(range, granule)

bugs: [amd-new-range-lost-after-a-free]
