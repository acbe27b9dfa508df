# A view is a second address of a buffer's memory, and shares its shadow.
api: hipMemset  #=> passed
given:
  prop: {type: hipMemAllocationTypePinned, location: {type: hipMemLocationTypeDevice, id: "dev[0]"}}
  size: hipMemGetAllocationGranularity(_, prop, hipMemAllocationGranularityMinimum)
  memory: hipMemCreate(_, size, prop, 0)
  ranges: each(i, 2, hipMemAddressReserve(_, size, 0, null, 0))
setup:
  - each(i, 2, hipMemMap(ranges[i], size, 0, memory, 0))
  - 'each(i, 2, hipMemSetAccess(ranges[i], size, [{location: prop.location, flags: hipMemAccessFlagsProtReadWrite}], 1))'
  - let:
      first: track(device, ranges[0], 256)
      second: view(first, ranges[1])
args: {dst: second + 8, value: 7, sizeBytes: 16}
effect: fill(dst, value, sizeBytes)

cases:
  read-through-the-other:  #=> passed
    given:
      copied: buffer(pinned, 256)
    after:
      - do: hipMemcpy(copied, first, 256, hipMemcpyDeviceToHost)
        effect: copy(copied, first, 256)
  unspecified-in-both:  #=> passed
    effect: unspecified(dst, sizeBytes)
  memory-that-is-not-the-same:  #=> failed by data: `third`
    steps:
      - let:
          third: view(first, hipMalloc(_, 256))
      - call
