group: runs-out-of-memory
summary: A request that an empty device could meet is refused by a full one, which keeps nothing of the attempt.
takes:
  - size: size  # the argument that says how many bytes

negative:
  more-than-is-left:
    # It fills the device, which would starve whatever else runs on a real one.
    requires:
      - sim or hipDeviceGetName(_, 256, dev[0]) == 'HSA stand-in (no GPU)'
    given:
      most: hipMemGetInfo(_, _).free * 2 / 3 / 2MiB * 2MiB
    before:
      - hipMalloc(_, most)
      - let:
          left: hipMemGetInfo(_, _).free
    args: {$size: most}
    expect: hipErrorOutOfMemory
    after:
      - hipDeviceSynchronize()
      - check: hipMemGetInfo(_, _).free >= left / 2
        name: keeps-nothing
