# The word `device` stays a kind of memory beside a param and an argument of that name.
api: hipDeviceTotalMem  #=> passed
params:
  device: [0]
  from: [device, pageable, pinned, registered, managed, pooled, mapped, seamed]
args:
  bytes: _
  device: device
then:
  - verify(buffer(from, 8))
  - verify(buffer(device, 8))
  - check: device == 0

cases:
  compared:  #=> passed
    after:
      - check: from == device and device == from
  compared-with-another:  #=> failed by check
    params: {from: [pinned]}
    after:
      - check: from == device
  each-may-be-empty:  #=> passed
    params: {from: all}
    after:
      - verify(buffer(from, 0))
      - verify(pitched(from, 4, 0))
  a-param-keeps-the-name-of-a-newer-kind:  #=> passed
    params: {mapped: [7], pooled: [pinned], same: [mapped], other: [pooled], seamed: [seamed]}
    after:
      - check: same == 7 and other == pinned and seamed != device
      - write(buffer(pooled, 8), 1)
