api: hipDeviceGetGraphMemAttribute
summary: Gives how much memory a device's graphs use and reserve, now and at most.
include:
  - on-each-device
  - graph-that-allocates

params:
  statistic:
    - hipGraphMemAttrUsedMemCurrent
    - hipGraphMemAttrUsedMemHigh
    - hipGraphMemAttrReservedMemCurrent
    - hipGraphMemAttrReservedMemHigh

args:
  device: home
  attr: statistic
  value: out(_, uint64_t)

steps:
  - hipGraphLaunch(exec, s)
  - hipStreamSynchronize(s)
  - call
  - hipFree(block)

then:
  - check: not untouched(value)
  # The figure also counts what earlier graphs of the process have left allocated, which may be any number of bytes.
  - check: value >= 4MiB and value <= hipDeviceTotalMem(_, home)

cases:
  after-a-trim:
    summary: What is held now falls, and the high marks stay.
    params: {statistic: all}
    steps:
      - hipGraphLaunch(exec, s)
      - hipStreamSynchronize(s)
      - call
      - let: {held: value}
      - hipFreeAsync(block, s)
      - hipStreamSynchronize(s)
      - hipDeviceGraphMemTrim(home)
      - call
    then:
      - if: statistic == hipGraphMemAttrUsedMemHigh or statistic == hipGraphMemAttrReservedMemHigh
        steps:
          - check: value == held
      - if: statistic == hipGraphMemAttrUsedMemCurrent or statistic == hipGraphMemAttrReservedMemCurrent
        steps:
          - check: value + 4MiB <= held
  two-allocations:
    params: {statistic: all}
    given:
      second: hipGraphAddMemAllocNode(_, g, null, 0, out(request)).pNodeParams.dptr
      exec: hipGraphInstantiate(_, g, null, null, 0) if second != null else null
    after:
      - check: value >= 8MiB
      - hipFree(second)

negative:
  unknown-attribute:
    args: {attr: 99}
    expect: hipErrorInvalidValue
  null-value:
    args: {value: null}
    expect: hipErrorInvalidValue
