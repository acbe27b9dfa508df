args:
  granularity: _
  prop: {type: hipMemAllocationTypePinned}
  option: 0
