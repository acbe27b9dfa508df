group: graph-allocation-request
summary: The `request` from which a node allocates device memory `here`, on the case's first device.
takes:
  - bytes: 4KiB

tags: [pool]

given:
  here:
    type: hipMemLocationTypeDevice
    id: dev[0]
  request:
    poolProps: {allocType: hipMemAllocationTypePinned, location: here}
    bytesize: $bytes
