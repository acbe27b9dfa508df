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
  one-allocation-after-another:
    summary: A graph that frees its first block ahead of its second needs room for only one.
    params:
      statistic: [hipGraphMemAttrUsedMemHigh]
      overlap: [false, true]
    given:
      large: {poolProps: request.poolProps, bytesize: 64MiB}
      both: hipGraphCreate(_, 0)
    setup:
      - hipDeviceGraphMemTrim(home)
      - hipDeviceSetGraphMemAttribute(home, statistic, out(0, uint64_t))
      - let:
          first: hipGraphAddMemAllocNode(_, both, null, 0, out(large))
          between: >-
            first.pGraphNode if overlap else hipGraphAddMemFreeNode(_, both, [first.pGraphNode], 1, first.pNodeParams.dptr)
          second: hipGraphAddMemAllocNode(_, both, [between], 1, out(large))
          last: hipGraphAddMemFreeNode(_, both, [second.pGraphNode], 1, second.pNodeParams.dptr)
      - if: overlap
        steps:
          - hipGraphAddMemFreeNode(_, both, [last], 1, first.pNodeParams.dptr)
    steps:
      - hipGraphLaunch(hipGraphInstantiate(_, both, null, null, 0), s)
      - hipStreamSynchronize(s)
      - call
    then:
      - check: value >= 64MiB and (value >= 128MiB) == overlap

negative:
  unknown-attribute:
    args: {attr: 99}
    expect: hipErrorInvalidValue
  null-value:
    args: {value: null}
    expect: hipErrorInvalidValue
