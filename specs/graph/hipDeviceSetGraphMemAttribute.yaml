api: hipDeviceSetGraphMemAttribute
summary: Resets a high mark of a device's graph memory.
include:
  - on-each-device
  - graph-that-allocates

params:
  statistic: [hipGraphMemAttrUsedMemHigh, hipGraphMemAttrReservedMemHigh]

setup:
  - hipGraphLaunch(exec, s)
  - hipStreamSynchronize(s)
  - hipFreeAsync(block, s)
  - hipStreamSynchronize(s)
  - hipDeviceGraphMemTrim(home)
  - let:
      mark: hipDeviceGetGraphMemAttribute(home, statistic, out(_, uint64_t))

args:
  device: home
  attr: statistic
  value: out(0, uint64_t)

then:
  - check: value == 0
  - check: hipDeviceGetGraphMemAttribute(home, statistic, out(_, uint64_t)) + 4MiB <= mark

negative:
  not-a-high-mark:
    params: {wrong: [hipGraphMemAttrUsedMemCurrent, hipGraphMemAttrReservedMemCurrent, 99]}
    args: {attr: wrong}
    expect: hipErrorInvalidValue
  not-zero:
    params: {statistic: all}
    args:
      value: out(1, uint64_t)
    expect: hipErrorInvalidValue
    after:
      - check: hipDeviceGetGraphMemAttribute(home, statistic, out(_, uint64_t)) == mark
  null-value:
    args: {value: null}
    expect: hipErrorInvalidValue
