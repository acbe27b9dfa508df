api: hipStreamEndCapture
summary: Ends a capture and gives its graph, unless a forbidden call has invalidated it.
include: [every-capture-mode]

given:
  h: buffer(pinned, 256)
  spare: buffer(device, 256)

setup:
  - hipStreamBeginCapture(s, how)
  - hipMemsetAsync(d, 7, 128, s)

args:
  stream: s
  pGraph: _

then:
  - check: hipStreamIsCapturing(s, _) == hipStreamCaptureStatusNone
  - check: hipGraphGetNodes(pGraph, null, _) == 1
  - do: hipGraphLaunch(hipGraphInstantiate(_, pGraph, null, null, 0), s)
    effect: fill(d, 7, 128)

cases:
  empty:
    setup:
      - hipStreamBeginCapture(s, how)
    then:
      - check: pGraph != null and hipGraphGetNodes(pGraph, null, _) == 0
  per-thread-stream:
    given:
      s: hipStreamPerThread
  graph-outlives-stream:
    then:
      - hipStreamDestroy(s)
      - do: hipGraphLaunch(hipGraphInstantiate(_, pGraph, null, null, 0), other)
        effect: fill(d, 7, 128)
  stream-works-again:
    then:
      - do: hipMemsetAsync(spare, 9, 256, s)
        effect: fill(spare, 9, 256)
      - check: hipGraphGetNodes(pGraph, null, _) == 1
  frees-joined-streams:
    before:
      - hipEventRecord(e, s)
      - hipStreamWaitEvent(other, e, 0)
      - hipMemsetAsync(d, 8, 64, other)
      - hipEventRecord(e, other)
      - hipStreamWaitEvent(s, e, 0)
    then:
      - check: hipStreamIsCapturing(other, _) == hipStreamCaptureStatusNone
      - do: hipGraphLaunch(hipGraphInstantiate(_, pGraph, null, null, 0), other)
        effect:
          - fill(d, 7, 128)
          - fill(d, 8, 64)
  relaxed-on-another-thread:
    params: {how: [relaxed]}
    steps:
      - thread: [call]
  after-harmless-calls:
    params: {how: all}
    before:
      - hipSetDevice(hipGetDevice(_))
      - hipStreamDestroy(hipStreamCreate(_))
      - hipEventDestroy(hipEventCreate(_))
      - hipGraphDestroy(hipGraphCreate(_, 0))
      - hipDeviceGetAttribute(_, hipDeviceAttributeWarpSize, dev[0])
      - hipPointerGetAttributes(_, d)
      - hipMemGetInfo(_, _)
  relaxed-after-unsafe-calls:
    params: {how: [relaxed]}
    before:
      - hipMalloc(_, 64)
      - hipHostMalloc(_, 64, 0)
      - hipMallocManaged(_, 64, hipMemAttachGlobal)
      - hipMallocPitch(_, _, 64, 4)
      - hipStreamSynchronize(other)
  relaxed-after-setting-a-pool:
    params: {how: [relaxed]}
    before:
      - hipDeviceSetMemPool(dev[0], hipDeviceGetDefaultMemPool(_, dev[0]))
  after-error-elsewhere:
    summary: An ordinary refusal does not invalidate the capture.
    before:
      - do: hipSetDevice(-1)
        expect: hipErrorInvalidDevice
  usable-after-invalidation:
    summary: Ending an invalidated capture takes the stream out of it.
    before:
      - do: hipStreamQuery(s)
        expect: hipErrorStreamCaptureUnsupported
    expect: hipErrorStreamCaptureInvalidated
    after:
      - check: hipStreamIsCapturing(s, _) == hipStreamCaptureStatusNone
      - do: hipMemsetAsync(spare, 9, 256, s)
        effect: fill(spare, 9, 256)
    bugs: [amd-ended-capture-stays-invalidated]

negative:
  null-graph:
    summary: The capture ends all the same. HIP 6 refuses, and the capture goes on.
    args: {pGraph: null}
    expect:
      amd and not since(7, 0): hipErrorInvalidValue
      default: hipSuccess
    then: []
    after:
      - check: hipStreamIsCapturing(s, _) == (hipStreamCaptureStatusNone if nvidia or since(7, 0) else hipStreamCaptureStatusActive)
  not-capturing:
    args: {stream: other}
    expect: hipErrorIllegalState
    after:
      - check: hipStreamIsCapturing(s, _) == hipStreamCaptureStatusActive
  null-stream:
    given:
      s: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
    args: {stream: null}
    expect: hipErrorIllegalState
  twice:
    before:
      - hipStreamEndCapture(s, _)
    expect: hipErrorIllegalState
  on-a-joined-stream:
    before:
      - hipEventRecord(e, s)
      - hipStreamWaitEvent(other, e, 0)
    args: {stream: other}
    expect: hipErrorStreamCaptureUnmatched
  unjoined:
    summary: Each stream has work that the other does not wait for.
    before:
      - hipEventRecord(e, s)
      - hipStreamWaitEvent(other, e, 0)
      - hipMemsetAsync(spare, 8, 256, other)
      - hipMemsetAsync(d, 9, 256, s)
    expect: hipErrorStreamCaptureUnjoined
    after:
      - hipStreamDestroy(s)
  unjoined-at-the-end:
    summary: The first stream does nothing after the fork, and never waits for the second.
    before:
      - hipEventRecord(e, s)
      - hipStreamWaitEvent(other, e, 0)
      - hipMemsetAsync(spare, 8, 256, other)
    expect: hipErrorStreamCaptureUnjoined
    after:
      - hipStreamDestroy(s)
  begun-on-another-thread:
    params: {how: [global, thread-local]}
    given:
      elsewhere: false
    before:
      - let: {elsewhere: true}
    steps:
      - if: elsewhere
        steps:
          - thread: [call]
      - if: not elsewhere
        steps: [call]
    expect: hipErrorStreamCaptureWrongThread

  # Calls that no mode allows.
  after-device-synchronize:
    params: {how: all}
    before:
      - do: hipDeviceSynchronize()
        expect: hipErrorStreamCaptureUnsupported
    <<: &invalidated
      expect: hipErrorStreamCaptureInvalidated
      after:
        - check: pGraph == null
        - hipStreamDestroy(s)
  after-synchronous-copy:
    params: {how: all}
    before:
      - do: hipMemcpy(h, spare, 256, hipMemcpyDeviceToHost)
        expect: hipErrorStreamCaptureImplicit
    <<: *invalidated
  after-synchronous-set:
    params: {how: all}
    before:
      - do: hipMemset(spare, 1, 256)
        expect: hipErrorStreamCaptureImplicit
    <<: *invalidated
  after-work-in-null-stream:
    params: {how: all}
    before:
      - do: hipMemsetAsync(spare, 1, 256, null)
        expect: hipErrorStreamCaptureImplicit
    <<: *invalidated
    bugs: [amd-null-stream-ignores-capture]
  after-copy-with-stream:
    requires:
      - nvidia or since(7, 0)
    before:
      - do: hipMemcpyWithStream(h, spare, 256, hipMemcpyDeviceToHost, s)
        expect: hipErrorStreamCaptureUnsupported
    <<: *invalidated
  after-query-of-joined-stream:
    summary: A fault in any of its streams invalidates the whole capture.
    before:
      - hipEventRecord(e, s)
      - hipStreamWaitEvent(other, e, 0)
      - do: hipStreamQuery(other)
        expect: hipErrorStreamCaptureUnsupported
    <<: *invalidated
    bugs: [amd-fault-spares-rest-of-capture]
  after-more-work:
    summary: An invalidated capture refuses further work.
    before:
      - do: hipStreamSynchronize(s)
        expect: hipErrorStreamCaptureUnsupported
      - do: hipMemsetAsync(spare, 1, 256, s)
        expect: hipErrorStreamCaptureInvalidated
      - do: hipMemcpyAsync(h, spare, 256, hipMemcpyDeviceToHost, s)
        expect: hipErrorStreamCaptureInvalidated
    <<: *invalidated

  # Calls that only the relaxed mode allows.
  after-malloc:
    params: &strict {how: [global, thread-local]}
    before:
      - do: hipMalloc(_, 64)
        expect: hipErrorStreamCaptureUnsupported
    <<: *invalidated
  after-free:
    params: *strict
    before:
      - do: hipFree(spare)
        expect: hipErrorStreamCaptureUnsupported
    <<: *invalidated
  after-host-malloc:
    params: *strict
    before:
      - do: hipHostMalloc(_, 64, 0)
        expect: hipErrorStreamCaptureUnsupported
    <<: *invalidated
  after-host-free:
    params: *strict
    before:
      - do: hipHostFree(h)
        expect: hipErrorStreamCaptureUnsupported
    <<: *invalidated
  after-malloc-pitch:
    params: *strict
    before:
      - do: hipMallocPitch(_, _, 64, 4)
        expect: hipErrorStreamCaptureUnsupported
    <<: *invalidated
  after-malloc-array:
    params: *strict
    before:
      - do: "hipMallocArray(_, {x: 32, f: hipChannelFormatKindUnsigned}, 16, 16, 0)"
        expect: hipErrorStreamCaptureUnsupported
    <<: *invalidated

  # Calls that HIP 7 began to refuse, as CUDA does.
  after-malloc-managed:
    params: *strict
    before:
      - do: hipMallocManaged(_, 64, hipMemAttachGlobal)
        expect: &refused
          amd and not since(7, 0): hipSuccess
          default: hipErrorStreamCaptureUnsupported
    expect:
      amd and not since(7, 0): hipSuccess
      default: hipErrorStreamCaptureInvalidated
  after-pool-create:
    summary: AMD refuses the calls on pools without invalidating the capture.
    params: *strict
    given: &pool-properties
      properties:
        allocType: hipMemAllocationTypePinned
        location:
          type: hipMemLocationTypeDevice
          id: dev[0]
    before:
      - do: hipMemPoolCreate(_, properties)
        expect: *refused
    expect: &invalidated-on-nvidia {nvidia: hipErrorStreamCaptureInvalidated, default: hipSuccess}
  after-pool-destroy:
    params: *strict
    given:
      <<: *pool-properties
      pool: hipMemPoolCreate(_, properties)
    before:
      - do: hipMemPoolDestroy(pool)
        expect: *refused
    expect: *invalidated-on-nvidia
  after-set-pool:
    given:
      pool: hipDeviceGetDefaultMemPool(_, dev[0])
    before:
      - do: hipDeviceSetMemPool(dev[0], pool)
        expect: *refused
    expect: *invalidated-on-nvidia
