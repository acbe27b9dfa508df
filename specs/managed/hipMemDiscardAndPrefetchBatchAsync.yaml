api: hipMemDiscardAndPrefetchBatchAsync
summary: Discards several ranges of managed memory, and moves each run of them to its own location.
include: [on-each-device, discards-ranges]

params:
  first_to_host: [2, 1]

given:
  target: home
  last: hipMemRangeAttributeLastPrefetchLocation

args:
  dptrs: ranges
  sizes: [block, block, block]
  count: 3
  prefetchLocs:
    - type: hipMemLocationTypeDevice
      id: target
    - type: hipMemLocationTypeHost
  prefetchLocIdxs: [0, first_to_host]
  numPrefetchLocs: 2
  flags: 0
  stream: s

effect: each(i, count, unspecified(dptrs[i], sizes[i]))

then:
  - hipStreamSynchronize(s)
  - for: {i: 3}
    steps:
      - let:
          place: hipMemRangeGetAttribute(out(_, int), 4, last, dptrs[i], sizes[i])
      - check: place == (target if i < first_to_host else hipCpuDeviceId)

cases:
  second-device:
    devices: 2
    given:
      target: dev[1]
  streams:
    include: [every-stream]
    where: queue.capturable
  moves-nothing-else:
    after:
      - for: {i: 3}
        steps:
          - check: hipMemRangeGetAttribute(out(_, int), 4, last, ranges[i] + block, block) == hipInvalidDeviceId

negative:
  null-locations:
    args: {prefetchLocs: null}
    expect: hipErrorInvalidValue
  null-indices:
    args: {prefetchLocIdxs: null}
    expect: hipErrorInvalidValue
  no-locations:
    args: {numPrefetchLocs: 0}
    expect: hipErrorInvalidValue
  bad-indices:
    params:
      indices:
        not-from-zero: [1, 2]
        past-the-end: [0, 3]
    args: {prefetchLocIdxs: indices}
    expect: hipErrorInvalidValue
  no-such-device:
    args:
      prefetchLocs[0].id: 999
    expect: hipErrorInvalidValue
  invalid-location:
    args:
      prefetchLocs[0].type: hipMemLocationTypeInvalid
    expect: hipErrorInvalidValue
