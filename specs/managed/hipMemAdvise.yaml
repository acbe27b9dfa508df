api: hipMemAdvise
summary: Says how a range of managed memory will be used.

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
  target: home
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
      - hipMemRangeGetAttribute(out(_, int), 4, hint.query, a + block - 1, 1) == without
      - hipMemRangeGetAttribute(out(_, int), 4, hint.query, a + 2 * block, 1) == without
  - check: hipMemRangeGetAttribute(out(_, int), 4, hint.query, a + block, block) == with_hint
    name: has-the-hint

include:
  - on-each-device
  - managed-range
  - unsafe-during-capture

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
  whole-allocation:
    params:
      hint: all
      bytes: [1, 5001, 2MiB + 1, 32MiB + 3]
    given:
      a: hipMallocManaged(_, bytes, hipMemAttachGlobal)
    args: {dev_ptr: a, count: bytes}
    then:
      - check: hipMemRangeGetAttribute(out(_, int), 4, hint.query, a, bytes) == with_hint
      - check: hipMemRangeGetAttribute(out(_, int), 4, hint.query, a + bytes - 1, 1) == with_hint
  back-and-forth:
    params: {hint: all}
    steps:
      - for: {round: 10}
        steps:
          - call: {advice: hint.unset}
          - check: hipMemRangeGetAttribute(out(_, int), 4, hint.query, dev_ptr, count) == without
          - call
          - check: hipMemRangeGetAttribute(out(_, int), 4, hint.query, dev_ptr, count) == with_hint
  leaves-other-advice:
    params: {hint: all}
    given:
      others: [hipMemRangeAttributePreferredLocation, hipMemRangeAttributeAccessedBy, hipMemRangeAttributeReadMostly]
    then:
      - for: {i: 3}
        steps:
          - let:
              found: hipMemRangeGetAttribute(out(_, int), 4, others[i], dev_ptr, count)
          - check: others[i] == hint.query or found == (0 if i == 2 else hipInvalidDeviceId)
  replaces-the-preference:
    devices: 2
    before:
      - hipMemAdvise(a + block, block, hint.set, dev[1])
  unset-for-one-device:
    summary: The other device that was said to use the range still is.
    devices: 2
    params: {hint: [accessed-by]}
    steps:
      - call
      - hipMemAdvise(a + block, block, hint.set, dev[1])
      - call: {advice: hint.unset}
    then:
      - check: hipMemRangeGetAttribute(out(_, int), 4, hint.query, a + block, block) == dev[1]
  on-each-device:
    params: {hint: all}
  from-another-device:
    params: {hint: all}
  beside-a-capture:
    bugs:
      - id: amd-managed-ignores-thread-mode
        when: rule.thread != hipStreamCaptureModeGlobal
  with-all-other-advice:
    params: {hint: all}
    given:
      advices: [hipMemAdviseSetPreferredLocation, hipMemAdviseSetAccessedBy, hipMemAdviseSetReadMostly]
      queries: [hipMemRangeAttributePreferredLocation, hipMemRangeAttributeAccessedBy, hipMemRangeAttributeReadMostly]
    steps:
      - for: {i: 3}
        steps:
          - call:
              advice: advices[i]
      - call: {advice: hint.unset}
    then:
      - for: {i: 3}
        steps:
          - let:
              found: hipMemRangeGetAttribute(out(_, int), 4, queries[i], dev_ptr, count)
          - check: found == (without if queries[i] == hint.query else 1 if i == 2 else target)
  moves-nothing:
    params: {hint: all}
    then:
      - check: hipMemRangeGetAttribute(out(_, int), 4, hipMemRangeAttributeLastPrefetchLocation, dev_ptr, count) == hipInvalidDeviceId
  outlasts-a-prefetch:
    devices: gpus
    params: {hint: all, gpus: [1, 2]}
    steps:
      - call
      - hipMemPrefetchAsync(a + block, block, dev[gpus - 1], null)
      - hipStreamSynchronize(null)
    after:
      - check: hipMemRangeGetAttribute(out(_, int), 4, hipMemRangeAttributeLastPrefetchLocation, dev_ptr, count) == dev[gpus - 1]
  accessed-by-every-device:
    devices: all
    params: {hint: [accessed-by]}
    steps:
      - for: {i: len(dev)}
        steps:
          - call:
              device: dev[i]
    then:
      - let:
          found: hipMemRangeGetAttribute(out(each(i, len(dev), -9), int), 4 * len(dev), hint.query, dev_ptr, count)
      - check: each(i, len(dev), max(each(j, len(dev), 1 if found[j] == dev[i] else 0)) == 1)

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
    expect:
      since(nvidia, 13, 0): hipErrorInvalidValue  # See the difference `advice-for-no-device`.
      default: hipErrorInvalidDevice
  during-capture:
    given:
      s: hipStreamCreate(_)
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    expect: hipErrorStreamCaptureUnsupported
    bugs: [amd-managed-ignores-capture]
  forbidden-by-capture:
    bugs: [amd-managed-ignores-capture]
  not-managed:
    args:
      dev_ptr: buffer(device, block)
    expect: {nvidia: hipErrorInvalidValue, default: any}
    differs: AMD's runtime hands any range to its driver, which decides.
