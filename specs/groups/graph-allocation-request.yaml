group: graph-allocation-request
summary: The `request` from which a node allocates device memory `here`, on the current device.
takes:
  - bytes: 4KiB

tags: [pool]

given:
  here:
    type: hipMemLocationTypeDevice
    id: hipGetDevice(_)
  request:
    poolProps: {allocType: hipMemAllocationTypePinned, location: here}
    bytesize: $bytes
