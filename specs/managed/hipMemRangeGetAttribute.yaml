api: hipMemRangeGetAttribute
summary: Gives the advice, or the last prefetch, that all of a range of managed memory shares.

params:
  fact:
    read-mostly: {query: hipMemRangeAttributeReadMostly, otherwise: 0}
    preferred: {query: hipMemRangeAttributePreferredLocation, otherwise: hipInvalidDeviceId}
    accessed-by: {query: hipMemRangeAttributeAccessedBy, otherwise: hipInvalidDeviceId}
    last-prefetch: {query: hipMemRangeAttributeLastPrefetchLocation, otherwise: hipInvalidDeviceId}
  part:
    advised: {offset: 64KiB, bytes: 64KiB, is_advised: true}
    one-byte: {offset: 128KiB - 1, bytes: 1, is_advised: true}
    before: {offset: 0, bytes: 64KiB, is_advised: false}
    one-byte-too-many: {offset: 64KiB, bytes: 64KiB + 1, is_advised: false}

setup:
  - hipMemAdvise(a + block, block, hipMemAdviseSetPreferredLocation, home)
  - hipMemAdvise(a + block, block, hipMemAdviseSetAccessedBy, home)
  - hipMemPrefetchAsync(a + block, block, home, null)
  - hipStreamSynchronize(null)
  - hipMemAdvise(a + block, block, hipMemAdviseSetReadMostly, home)

args:
  dev_ptr: a + part.offset
  count: part.bytes
  data: out(_, int)
  data_size: 4
  attribute: fact.query

then: &checks
  - check: >-
      data == (fact.otherwise if not part.is_advised else
      1 if attribute == hipMemRangeAttributeReadMostly else home)

include:
  - on-each-device
  - managed-range
  - repeatable: {checks: *checks}

cases:
  room-for-more-devices:
    summary: The places that no device fills get hipInvalidDeviceId.
    params: {fact: [accessed-by]}
    given:
      answers: buffer(pageable, 16)
    args: {data: answers, data_size: 12}
    effect:
      - fill(answers, home, 1, 4)
      - fill(answers + 4, hipInvalidDeviceId, 2, 4)
    then: []
  on-each-device:
    params: {fact: all}
  from-another-device:
    params: {fact: all}
  two-devices:
    devices: 2
    params: {fact: [accessed-by]}
    given:
      answers: buffer(pageable, 16)
    before:
      - hipMemAdvise(a + block, block, hipMemAdviseSetAccessedBy, dev[1])
    args: {data: answers, data_size: 12}
    effect:
      - fill(answers, min(dev), 1, 4)
      - fill(answers + 4, max(dev), 1, 4)
      - fill(answers + 8, hipInvalidDeviceId, 1, 4)
    then: []
  coherency:
    requires: [amd]
    params:
      grain:
        coarse: {advice: hipMemAdviseSetCoarseGrain, mode: hipMemRangeCoherencyModeCoarseGrain}
        fine: {advice: hipMemAdviseUnsetCoarseGrain, mode: hipMemRangeCoherencyModeFineGrain}
    setup:
      - hipMemAdvise(a + block, block, grain.advice, home)
    args: {attribute: hipMemRangeAttributeCoherencyMode}
    then:
      - check: data == grain.mode
  no-room-to-spare:
    given:
      answers: buffer(pageable, 4)
    args: {data: answers}
    effect: fill(answers, 1, 1, 4)
    then: []

negative:
  null-data:
    args: {data: null}
    expect: hipErrorInvalidValue
  wrong-data-size:
    params:
      fact: all
      room: [0, 3]
    args: {data_size: room}
    expect: hipErrorInvalidValue
  unknown-attribute:
    params: {unknown: [0, 99]}
    args: {attribute: unknown}
    expect: hipErrorInvalidValue
  freed:
    before:
      - hipFree(a)
    expect: hipErrorInvalidValue
  not-managed:
    args:
      dev_ptr: buffer(device, block)
    expect: {nvidia: hipErrorInvalidValue, default: any}
    differs: AMD's runtime hands any range to its driver, which decides.
  room-for-more-than-an-answer:
    params:
      fact: all
      room: [6, 8]
    where: room == 6 or fact.query != hipMemRangeAttributeAccessedBy
    args:
      data: out(_, size_t)
      data_size: room
    expect: hipErrorInvalidValue
