api: hipFreeAsync
summary: Gives memory back to its pool, in stream order.
include:
  - on-each-device
  - own-pool
  - refuses-destroyed-stream: {code: hipErrorInvalidHandle}
  - unsafe-during-capture:
      # See the difference `stream-allocation-beside-capture`.
      refusal: {nvidia: hipErrorStreamCaptureUnsupported, default: [hipSuccess, hipErrorStreamCaptureUnsupported]}
  - beside-a-blocking-capture:
      refusal: hipErrorStreamCaptureUnsupported
      bugs: [amd-pool-ignores-capture-mode]

params:
  bytes: [4KiB, 1, 1MiB + 1, 8MiB]

given:
  s: hipStreamCreate(_)
  kept: hipMallocFromPoolAsync(_, 512, own, s)
  a: hipMallocFromPoolAsync(_, bytes, own, s)

args:
  dev_ptr: a
  stream: s

then:
  - hipStreamSynchronize(stream)
  - check: hipMemPoolGetAttribute(own, hipMemPoolAttrUsedMemCurrent, out(_, size_t)) == 512

cases:
  built-in-stream:
    params:
      which: {default: null, per-thread: hipStreamPerThread}
    given: {s: which}
  in-another-stream:
    given:
      other: hipStreamCreate(_)
    before:
      - hipStreamSynchronize(s)
    args: {stream: other}
  after-its-last-use:
    summary: Work that was queued earlier still has the memory, though another stream allocates meanwhile.
    params: {bytes: [200KiB]}
    given:
      source: buffer(pinned, bytes)
      b: buffer(pinned, bytes)
      other: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
    steps:
      - hipMemcpyAsync(a, source, bytes, hipMemcpyHostToDevice, s)
      - hipStreamSynchronize(s)
      - delay(s, 5)
      - do: hipMemcpyAsync(b, a, bytes, hipMemcpyDeviceToHost, s)
        effect: copy(b, source, bytes)
      - call
      - hipMemsetAsync(hipMallocFromPoolAsync(_, bytes, own, other), 0, bytes, other)
      - hipStreamSynchronize(other)
    then: []
  from-hipMalloc:
    given:
      a: hipMalloc(_, bytes)
    then:
      - hipDeviceSynchronize()
      - do: hipMemGetAddressRange(_, _, dev_ptr)
        expect: hipErrorNotFound
    bugs: [amd-free-async-of-malloc-blocks]
  null-ptr:
    args: {dev_ptr: null}
    expect:
      amd and not since(7, 0): hipErrorInvalidValue
      default: hipSuccess
    then: []
  default-pool:
    params: {bytes: [8MiB]}
    given:
      own: hipDeviceGetDefaultMemPool(_, home)
      used_before: hipMemPoolGetAttribute(own, hipMemPoolAttrUsedMemCurrent, out(_, size_t))
    then:
      - hipStreamSynchronize(stream)
      - check: hipMemPoolGetAttribute(own, hipMemPoolAttrUsedMemCurrent, out(_, size_t)) == used_before - bytes
  streams:
    summary: As `after-its-last-use`, in each kind of stream. A free that went to the null stream would be over too soon.
    include: [every-stream]
    params: {bytes: [200KiB]}
    given:
      source: buffer(pinned, bytes)
      b: buffer(pinned, bytes)
      other: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
    steps:
      - hipMemcpyAsync(a, source, bytes, hipMemcpyHostToDevice, s)
      - hipStreamSynchronize(s)
      - delay(s, 3)
      - do: hipMemcpyAsync(b, a, bytes, hipMemcpyDeviceToHost, s)
        effect: copy(b, source, bytes)
      - call
      - hipStreamSynchronize(null if queue.flags == hipStreamNonBlocking else other)
      - hipMemsetAsync(hipMallocFromPoolAsync(_, bytes, own, other), 0, bytes, other)
      - hipStreamSynchronize(other)
    then: []
  pending-in-another-stream:
    summary: The stream that allocated a block does not get it back while another has yet to free it.
    given:
      s: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
      other: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
      g: gate()
    setup:
      # With this on, a pool may give the block out and make the stream wait for it.
      - hipMemPoolSetAttribute(own, hipMemPoolReuseAllowInternalDependencies, out(0, int))
      - hipStreamSynchronize(s)
      - hold(other, g)
    args: {stream: other}
    then:
      - let:
          next: hipMallocFromPoolAsync(_, bytes, own, s)
      - open(g)
      - check: next >= a + bytes or next + bytes <= a
        name: spares-pending-block
    bugs: [amd-pool-reuses-pending-block]
  again-before-the-first-is-done:
    summary: A held stream frees a block, gets it again, and frees it again.
    given:
      g: gate()
    steps:
      - hold(s, g)
      - call
      - call:
          dev_ptr: hipMallocFromPoolAsync(_, bytes, own, s)
      - open(g)
    bugs: [amd-second-pool-free-blocks]
  many:
    given:
      blocks: each(i, 40, hipMallocFromPoolAsync(_, 1KiB, own, s))
    steps:
      - for: {i: 40}
        steps:
          - call:
              dev_ptr: blocks[i * 7 % 40]
          - hipStreamSynchronize(s)
          - check: hipMemPoolGetAttribute(own, hipMemPoolAttrUsedMemCurrent, out(_, size_t)) == 512 + bytes + (39 - i) * 1KiB
      - call
  stream-of-another-device:
    devices: 2
    given:
      other: on(dev[1], hipStreamCreate(_))
    before:
      - hipStreamSynchronize(s)
    args: {stream: other}
  allocating-stream-is-gone:
    before:
      - hipStreamSynchronize(s)
      - hipStreamDestroy(s)
    args:
      stream: hipStreamCreate(_)
  stream-destroyed-at-once:
    before:
      - delay(s, 2)
    then:
      - hipStreamDestroy(s)
      - hipDeviceSynchronize()
      - check: hipMemPoolGetAttribute(own, hipMemPoolAttrUsedMemCurrent, out(_, size_t)) == 512
  captured:
    summary: During capture the call adds a node that frees, after the one that allocates.
    include: [every-stream]
    tags: [capture]
    params:
      mode: [hipStreamCaptureModeGlobal, hipStreamCaptureModeThreadLocal, hipStreamCaptureModeRelaxed]
    where: queue.capturable
    steps:
      - hipStreamBeginCapture(s, mode)
      - call:
          dev_ptr: hipMallocAsync(_, bytes, s)
    then:
      - let:
          edge: hipGraphGetEdges(hipStreamEndCapture(s, _), _, _, out(1))
      - check: edge.numEdges == 1 and hipGraphNodeGetType(edge.to, _) == hipGraphNodeTypeMemFree
      - check: hipGraphMemFreeNodeGetParams(edge.to, out(_, hipDeviceptr_t)) == dev_ptr
  null-ptr-captured:
    tags: [capture]
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    args: {dev_ptr: null}
    expect:
      amd and not since(7, 0): hipErrorInvalidValue
      default: hipSuccess
    then:
      - check: hipGraphGetNodes(hipStreamEndCapture(s, _), null, out(0)) == 0
  pool-grows-and-shrinks:
    summary: What was freed goes back to the device, which the check `given-back` looks for.
    tags: [large]
    params: {bytes: [128MiB + 1]}
  reserved-until-the-wait:
    summary: Blocks that kernels have yet to write stay reserved after their free, and are given back at the next wait.
    requires: [kernels]
    params:
      blocks: [1, 2]
      owner: {own-pool: 0, default-pool: 1}
    given:
      pool: own if owner == 0 else hipDeviceGetDefaultMemPool(_, home)
      kept: null
      a: each(i, blocks, hipMallocFromPoolAsync(_, 64MiB, pool, s))
      b: buffer(pinned, 2 * 256)
      barrier: gate()
    setup:
      - hipMemPoolSetAttribute(pool, hipMemPoolAttrReleaseThreshold, out(0, size_t))
      - hipFuncGetAttributes(_, host_symbol('hipspec_fill'))
    steps:
      - hold(s, barrier)
      - for: {i: blocks}
        steps:
          - >-
            hipLaunchKernel(host_symbol('hipspec_fill'), {x: 1, y: 1, z: 1}, {x: 64, y: 1, z: 1},
              [out(a[i], hipDeviceptr_t), out(i + 7, uint32_t), out(64, size_t)], 0, s)
          - do: hipMemcpyAsync(b + 256 * i, a[i], 256, hipMemcpyDeviceToHost, s)
            effect: fill(b + 256 * i, i + 7, 64, 4)
      - call:
          dev_ptr: a[0]
      - let:
          pending: hipMemPoolGetAttribute(pool, hipMemPoolAttrReservedMemCurrent, out(_, size_t))
      - open(barrier)
    then:
      - hipStreamSynchronize(s)
      - check:
          - pending >= blocks * 64MiB
          - hipMemPoolGetAttribute(pool, hipMemPoolAttrReservedMemCurrent, out(_, size_t)) < pending
          - owner == 1 or hipMemPoolGetAttribute(pool, hipMemPoolAttrUsedMemCurrent, out(_, size_t)) == (blocks - 1) * 64MiB
    waive: {given-back: Allocating this much again and again would take seconds.}

negative:
  pageable:
    given:
      other: buffer(pageable, 64)
    args: {dev_ptr: other}
    expect: hipErrorInvalidValue
  twice:
    before:
      - hipFreeAsync(a, s)
      - hipStreamSynchronize(s)
    expect: hipErrorInvalidValue
    bugs: [amd-pool-frees-twice]
  captured-but-not-the-graphs:
    summary: A graph can free only what a graph allocated.
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    expect: hipErrorInvalidValue
    bugs: [amd-captured-free-takes-any-memory]
  null-stream-during-capture:
    summary: The null stream would have to wait for the stream that is capturing.
    tags: [capture]
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    args: {stream: null}
    expect: hipErrorStreamCaptureImplicit
    bugs:
      - id: amd-null-stream-ignores-capture
        when: not since(6, 4)
      - amd-pool-null-stream-beside-capture
  forbidden-by-blocking-capture:
    bugs: [amd-pool-allocates-beside-capture]
  inside-allocation:
    args: {dev_ptr: a + 256}
    expect: hipErrorInvalidValue
    bugs: [amd-free-takes-inner-address]
  pinned:
    args:
      dev_ptr: hipHostMalloc(_, 4KiB, 0)
    expect: hipErrorInvalidValue
    bugs: [amd-free-takes-other-side]
  invalidated-capture:
    tags: [capture]
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
      - do: hipStreamSynchronize(s)
        expect: hipErrorStreamCaptureUnsupported
    expect: hipErrorStreamCaptureInvalidated
