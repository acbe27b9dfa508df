api: hipMemAdvise
summary: Says how a range of managed memory will be used.
include: [managed-range]

params:
  hint:
    prefer:
      set: hipMemAdviseSetPreferredLocation
      unset: hipMemAdviseUnsetPreferredLocation
      query: hipMemRangeAttributePreferredLocation
    accessed-by:
      set: hipMemAdviseSetAccessedBy
      unset: hipMemAdviseUnsetAccessedBy
      query: hipMemRangeAttributeAccessedBy
    read-mostly:
      set: hipMemAdviseSetReadMostly
      unset: hipMemAdviseUnsetReadMostly
      query: hipMemRangeAttributeReadMostly
  part:
    whole-block: {offset: 0, bytes: 64KiB}
    rounded-outward: {offset: 1, bytes: 64KiB - 2}

given:
  target: dev[0]
  is_flag: hint.query == hipMemRangeAttributeReadMostly
  with_hint: 1 if is_flag else target
  without: 0 if is_flag else hipInvalidDeviceId

args:
  dev_ptr: a + block + part.offset
  count: part.bytes
  advice: hint.set
  device: target

then:
  - check:
      - hipMemRangeGetAttribute(out(_, int), 4, hint.query, a + block, block) == with_hint
      - hipMemRangeGetAttribute(out(_, int), 4, hint.query, a + block - 1, 1) == without
      - hipMemRangeGetAttribute(out(_, int), 4, hint.query, a + 2 * block, 1) == without

cases:
  unset:
    params: {hint: all}
    setup:
      - hipMemAdvise(a, 3 * block, hint.set, target)
    args: {advice: hint.unset}
    then:
      - check:
          - hipMemRangeGetAttribute(out(_, int), 4, hint.query, a + block, 1) == without
          - hipMemRangeGetAttribute(out(_, int), 4, hint.query, a + 2 * block - 1, 1) == without
          - hipMemRangeGetAttribute(out(_, int), 4, hint.query, a, block) == with_hint
          - hipMemRangeGetAttribute(out(_, int), 4, hint.query, a + 2 * block, block) == with_hint
  twice:
    params: {hint: all}
    steps: [call, call]
  to-the-end:
    args: {count: 2 * block}
    then:
      - check: hipMemRangeGetAttribute(out(_, int), 4, hint.query, a + block, 2 * block) == with_hint
  host:
    given: {target: hipCpuDeviceId}
    bugs: [nvidia-cpu-id-taken-for-gpu]
  second-device:
    devices: 2
    params: {hint: [prefer, accessed-by]}
    given:
      target: dev[1]
  read-mostly-ignores-device:
    params: {hint: [read-mostly]}
    given: {target: 999}
  coarse-grain:
    requires: [amd]
    steps:
      - call: {advice: hipMemAdviseSetCoarseGrain}
      - check: >-
          hipMemRangeGetAttribute(out(_, int), 4, hipMemRangeAttributeCoherencyMode, dev_ptr, count)
          == hipMemRangeCoherencyModeCoarseGrain
      - call: {advice: hipMemAdviseUnsetCoarseGrain}
    then:
      - check: >-
          hipMemRangeGetAttribute(out(_, int), 4, hipMemRangeAttributeCoherencyMode, dev_ptr, count)
          == hipMemRangeCoherencyModeFineGrain

negative:
  past-the-end:
    args: {count: 2 * block + 1}
    expect: hipErrorInvalidValue
  unknown-advice:
    params: {unknown: [0, 7]}
    args: {advice: unknown}
    expect: hipErrorInvalidValue
  no-such-device:
    params:
      hint: [prefer, accessed-by]
      number: {too-high: 999, negative: -3}
    args: {device: number}
    expect: {nvidia: hipErrorInvalidValue, default: hipErrorInvalidDevice}
  during-capture:
    given:
      s: hipStreamCreate(_)
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    expect:
      amd and not since(7, 0): hipSuccess
      default: hipErrorStreamCaptureUnsupported
    then: []
