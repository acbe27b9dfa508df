extends: hipMallocAsync.yaml
omit:
  - stream-of-second-device
  - cases.beside-a-blocking-capture.bugs
  - negative.null-stream-during-capture.bugs
  - negative.forbidden-by-blocking-capture.expect
  - negative.forbidden-by-blocking-capture.bugs
api: hipMallocFromPoolAsync
summary: Allocates from a given pool, in stream order.

given:
  limit: 0
  sharing: hipMemHandleTypeNone
  properties:
    allocType: hipMemAllocationTypePinned
    location: {type: hipMemLocationTypeDevice, id: owner}
    handleTypes: sharing
    maxSize: limit
  pool: hipMemPoolCreate(_, properties)

args:
  mem_pool: pool

cases:
  while-a-free-is-pending:
    given:
      old: hipMallocFromPoolAsync(_, bytes, pool, other)
  into-holes:
    given:
      earlier: each(i, 24, hipMallocFromPoolAsync(_, 300 + 700 * i, pool, s))
  default-pool:
    given:
      pool: hipDeviceGetDefaultMemPool(_, owner)
  pool-of-second-device:
    summary: The pool, and not the stream, says where the memory is.
    devices: 2
    given:
      owner: dev[1]
    then:
      - hipStreamSynchronize(s)
      - check: hipPointerGetAttributes(_, dev_ptr).device == owner
  up-to-pool-limit:
    given: {limit: 32MiB}
    args: {size: limit}
    then:
      - check: hipMemPoolGetAttribute(pool, hipMemPoolAttrUsedMemCurrent, out(_, size_t)) == limit
  another-pool-is-current:
    given:
      current: hipMemPoolCreate(_, properties)
    before:
      - hipDeviceSetMemPool(owner, current)
    after:
      - check: hipMemPoolGetAttribute(current, hipMemPoolAttrUsedMemHigh, out(_, size_t)) == 0
  limit-counts-what-is-held:
    summary: What was freed counts no longer, whether the pool kept it or gave it back.
    params: {waits: [false, true]}
    given: {limit: 32MiB}
    args: {size: 20MiB}
    steps:
      - for: {i: 12}
        steps:
          - call
          - hipFreeAsync(dev_ptr, s)
          - if: waits
            steps:
              - hipStreamSynchronize(s)
    then: []
    bugs:
      - id: amd-pool-limit-counts-peak
        when: waits
  limit-past-4-gib:
    given: {limit: 4GiB + 32MiB}
    args: {size: 33MiB}
    then:
      - check: hipMemPoolGetAttribute(pool, hipMemPoolAttrUsedMemCurrent, out(_, size_t)) == size
  shareable-pool:
    given:
      sharing: hipMemHandleTypePosixFileDescriptor
  under-each-policy:
    summary: Two streams take turns with the pool and its memory, with one way of reuse turned on or off.
    params:
      policy:
        - hipMemPoolReuseFollowEventDependencies
        - hipMemPoolReuseAllowOpportunistic
        - hipMemPoolReuseAllowInternalDependencies
      setting: [1, 0]
    given:
      streams: "[s, hipStreamCreate(_)]"
      freed: hipEventCreate(_)
    setup:
      - hipMemPoolSetAttribute(pool, policy, out(setting, int))
      - hipMemPoolSetAttribute(pool, hipMemPoolAttrReleaseThreshold, out(SIZE_MAX, size_t))
    steps:
      - for: {i: 8}
        steps:
          - call:
              stream: streams[i % 2]
          - hipMemcpyAsync(dev_ptr, a + 512 * i, 512, hipMemcpyHostToDevice, stream)
          - do: hipMemcpyAsync(b + 512 * i, dev_ptr, 512, hipMemcpyDeviceToHost, stream)
            effect: copy(b + 512 * i, a + 512 * i, 512)
          - hipFreeAsync(dev_ptr, stream)
          - hipEventRecord(freed, stream)
          - hipStreamWaitEvent(streams[1 - i % 2], freed, 0)
    then: []
    waive:
      given-back: &once Each further pass would grow a new pool, which is slow. The valid cases make this check.
      no-blocking: *once

negative:
  null-pool:
    args: {mem_pool: null}
    expect: hipErrorInvalidValue
  over-pool-limit:
    given: {limit: 32MiB}
    args: {size: limit + 1}
    expect: hipErrorOutOfMemory
  null-stream-during-capture:
    bugs: [amd-null-stream-ignores-capture]
  null-pool-and-zero-size:
    args: {mem_pool: null, size: 0}
    expect: hipErrorInvalidValue
  forbidden-by-blocking-capture:
    expect: {nvidia: hipErrorStreamCaptureUnsupported, default: [hipSuccess, hipErrorStreamCaptureUnsupported]}
