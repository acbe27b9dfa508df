api: hipMallocAsync
summary: Allocates from the current pool of a stream's device, in stream order.
include:
  - on-each-device
  - runs-out-of-memory
  - refuses-destroyed-stream: {code: hipErrorInvalidHandle}
  - unsafe-during-capture:
      # See the difference `stream-allocation-beside-capture`.
      refusal: {nvidia: hipErrorStreamCaptureUnsupported, default: [hipSuccess, hipErrorStreamCaptureUnsupported]}
  - beside-a-blocking-capture:
      refusal: hipErrorStreamCaptureUnsupported
      bugs: [amd-pool-ignores-capture-mode]
tags: [pool]

params:
  bytes: [4KiB, 1, 257, 4KiB + 1, 1MiB + 1]

given:
  s: hipStreamCreate(_)
  owner: home
  pool: hipDeviceGetMemPool(_, owner)
  used_before: hipMemPoolGetAttribute(pool, hipMemPoolAttrUsedMemCurrent, out(_, size_t))
  a: buffer(pinned, bytes)
  b: buffer(pinned, bytes)

args:
  dev_ptr: _
  size: bytes
  stream: s

then:
  - hipMemcpyAsync(dev_ptr, a, bytes, hipMemcpyHostToDevice, s)
  - do: hipMemcpyAsync(b, dev_ptr, bytes, hipMemcpyDeviceToHost, s)
    effect: copy(b, a, bytes)
  - hipStreamSynchronize(s)
  - check:
      - dev_ptr % 256 == 0
      - hipPointerGetAttributes(_, dev_ptr).device == owner
      - hipMemPoolGetAttribute(pool, hipMemPoolAttrUsedMemCurrent, out(_, size_t)) == used_before + bytes

cases:
  zero-size:
    args: {size: 0}
    then:
      - check: dev_ptr == null
  built-in-stream:
    params:
      which: {default: null, per-thread: hipStreamPerThread}
    given: {s: which}
  behind-other-work:
    before:
      - delay(s, 2)
  many:
    summary: Live allocations never overlap.
    params: {bytes: [1, 4097]}
    steps:
      - for: {i: 8}
        steps:
          - call
          - hipStreamSynchronize(s)
          - track(device, dev_ptr, bytes)
    then: []
  while-a-free-is-pending:
    summary: Memory that another stream has yet to finish with is not handed out.
    given:
      other: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
      old: hipMallocAsync(_, bytes, other)
    steps:
      - hipMemcpyAsync(old, a, bytes, hipMemcpyHostToDevice, other)
      - hipStreamSynchronize(other)
      - delay(other, 5)
      - do: hipMemcpyAsync(b, old, bytes, hipMemcpyDeviceToHost, other)
        effect: copy(b, a, bytes)
      - hipFreeAsync(old, other)
      - call
      - hipMemsetAsync(dev_ptr, 0, bytes, s)
      - hipStreamSynchronize(s)
    then: []
  stream-of-second-device:
    devices: 2
    given:
      owner: dev[1]
      s: on(dev[1], hipStreamCreate(_))
  captured:
    summary: During capture the call adds an allocation node.
    steps:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
      - call
      - hipFreeAsync(dev_ptr, s)
    then: &is-the-node
      - let:
          graph: hipStreamEndCapture(s, _)
          root: hipGraphGetRootNodes(graph, _, out(1)).pRootNodes
          node: hipGraphMemAllocNodeGetParams(root, _)
      - check:
          - node.bytesize == bytes
          - node.dptr == dev_ptr
          - node.poolProps.location.id == owner
          - hipGraphGetNodes(graph, null, _) == 2
          - hipMemPoolGetAttribute(pool, hipMemPoolAttrUsedMemCurrent, out(_, size_t)) == used_before
  streams:
    include: [every-stream]
    params: {bytes: [257]}
  streams-of-second-device:
    summary: A built-in stream is the current device's.
    include: [every-stream]
    devices: 2
    given:
      home: dev[1]
      at_home: hipSetDevice(home)
  large:
    summary: Two allocations of a size are apart, and each is usable to its last byte. Pools grow by 32 MiB.
    tags: [large]
    params:
      wanted: [2MiB + 1, 32MiB, 32MiB + 1, 128MiB + 1]
    args: {size: wanted}
    steps:
      - call
      - let: {first: dev_ptr}
      - call
      - hipStreamSynchronize(s)
      - check: dev_ptr >= first + size or dev_ptr + size <= first
      - check: hipMemPoolGetAttribute(pool, hipMemPoolAttrUsedMemCurrent, out(_, size_t)) == used_before + 2 * size
      - for: {i: 2}
        steps:
          - track(device, [first, dev_ptr][i], 4KiB)
          - track(device, [first, dev_ptr][i] + size - 4KiB, 4KiB)
    then: []
  round-after-round:
    summary: Each round gets memory that the one before has freed, with no wait between them.
    steps:
      - for: {i: 32}
        steps:
          - call: {size: 128 + i % 5 * 1000}
          - hipMemcpyAsync(dev_ptr, a + 128 * i, 128, hipMemcpyHostToDevice, s)
          - do: hipMemcpyAsync(b + 128 * i, dev_ptr, 128, hipMemcpyDeviceToHost, s)
            effect: copy(b + 128 * i, a + 128 * i, 128)
          - hipFreeAsync(dev_ptr, s)
    then:
      - hipStreamSynchronize(s)
      - check: hipMemPoolGetAttribute(pool, hipMemPoolAttrUsedMemCurrent, out(_, size_t)) == used_before
  into-holes:
    summary: Every other allocation is freed, and new ones of other sizes spare those that are left.
    given:
      earlier: each(i, 24, hipMallocAsync(_, 300 + 700 * i, s))
    setup:
      - hipStreamSynchronize(s)
      - for: {i: 12}
        steps:
          - track(device, earlier[2 * i], 300 + 1400 * i)
          - hipFreeAsync(earlier[2 * i + 1], s)
    steps:
      - for: {i: 12}
        steps:
          - call: {size: 17001 - 1500 * i}
          - hipStreamSynchronize(s)
          - track(device, dev_ptr, size)
    then: []
  block-still-in-use:
    summary: A block whose free waits in another stream is not given out, whatever the two streams did earlier.
    params:
      history:
        strangers: {allocated_here: false, waited: false}
        allocated-here: {allocated_here: true, waited: false}
        waited-for-earlier-event: {allocated_here: false, waited: true}
    given:
      s: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
      other: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
      earlier: hipEventCreate(_)
      g: gate()
      properties:
        allocType: hipMemAllocationTypePinned
        location: {type: hipMemLocationTypeDevice, id: owner}
      pool: hipMemPoolCreate(_, properties)
    setup:
      - hipDeviceSetMemPool(owner, pool)
      # With this on, a pool may give the block out and make the stream wait for it.
      - hipMemPoolSetAttribute(pool, hipMemPoolReuseAllowInternalDependencies, out(0, int))
      - let:
          old: hipMallocAsync(_, bytes, s if history.allocated_here else other)
      - hipDeviceSynchronize()
      - hipEventRecord(earlier, other)
      - hold(other, g)
      - hipFreeAsync(old, other)
      - if: history.waited
        steps:
          - hipStreamWaitEvent(s, earlier, 0)
    then:
      - open(g)
      - check: dev_ptr >= old + bytes or dev_ptr + bytes <= old
        name: spares-pending-block
    bugs:
      - id: amd-pool-reuses-pending-block
        when: history.allocated_here
      - id: amd-pool-follows-earlier-event
        when: history.waited
  captured-in-each-stream:
    include: [every-stream]
    tags: [capture]
    params:
      mode: [hipStreamCaptureModeGlobal, hipStreamCaptureModeThreadLocal, hipStreamCaptureModeRelaxed]
    where: queue.capturable
    steps:
      - hipStreamBeginCapture(s, mode)
      - call
      - hipFreeAsync(dev_ptr, s)
    then: *is-the-node
  captured-on-second-device:
    tags: [capture]
    devices: 2
    params: {current: [1, 0]}
    given:
      owner: dev[1]
      s: on(owner, hipStreamCreate(_))
    steps:
      - hipSetDevice(dev[current])
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
      - call
      - hipFreeAsync(dev_ptr, s)
    then: *is-the-node
  captured-and-launched:
    summary: The memory is there at each launch, also if its stream only joined the capture.
    tags: [capture]
    params: {joined: [false, true]}
    given:
      origin: hipStreamCreate(_) if joined else s
      e: hipEventCreate(_)
    steps:
      - hipStreamBeginCapture(origin, hipStreamCaptureModeGlobal)
      - if: joined
        steps:
          - hipEventRecord(e, origin)
          - hipStreamWaitEvent(s, e, 0)
      - call
      - hipMemcpyAsync(dev_ptr, a, bytes, hipMemcpyHostToDevice, s)
      - hipMemcpyAsync(b, dev_ptr, bytes, hipMemcpyDeviceToHost, s)
      - hipFreeAsync(dev_ptr, s)
      - if: joined
        steps:
          - hipEventRecord(e, s)
          - hipStreamWaitEvent(origin, e, 0)
    then:
      - let:
          graph: hipStreamEndCapture(origin, _)
          executable: hipGraphInstantiateWithFlags(_, graph, 0)
      - check: hipGraphGetNodes(graph, null, _) == 4
      - for: {i: 12}
        steps:
          - verify(b)
          - write(a + i, i, 100)
          - do: hipGraphLaunch(executable, origin)
            effect: copy(b, a, bytes)
          - hipStreamSynchronize(origin)
  zero-size-in-each-stream:
    include: [every-stream]
    args: {size: 0}
    then:
      - check: dev_ptr == null
  zero-size-captured:
    tags: [capture]
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    args: {size: 0}
    then:
      - check: dev_ptr == null
      - check: hipGraphGetNodes(hipStreamEndCapture(s, _), null, out(0)) == 0
  takes-the-block-that-its-stream-freed:
    requires: [not sim]
    params: {bytes: [32MiB]}
    given: {a: null, b: null}
    steps:
      - call
      - let: {first: dev_ptr}
      - call: {size: 4KiB}
      - delay(s, 2)
      - hipFreeAsync(first, s)
      - call
    then:
      - check: dev_ptr == first
      - hipStreamSynchronize(s)
      - check: hipMemPoolGetAttribute(pool, hipMemPoolAttrUsedMemCurrent, out(_, size_t)) == used_before + bytes + 4KiB
  handed-to-another-stream:
    summary: One stream allocates and fills, and after an event another runs a kernel on the memory and frees it.
    requires: [kernels]
    include: [every-stream]
    given:
      other: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
      filled: hipEventCreate(_)
      blocks: {x: 2, y: 1, z: 1}
      threads: {x: 64, y: 1, z: 1}
    steps:
      - for: {round: 3}
        steps:
          - write(a, round + 2, bytes)
          - call
          - hipMemcpyAsync(dev_ptr, a, bytes, hipMemcpyHostToDevice, s)
          - hipEventRecord(filled, s)
          - hipStreamWaitEvent(other, filled, 0)
          - >-
            hipLaunchKernel(host_symbol('hipspec_square'), blocks, threads,
              [out(dev_ptr, hipDeviceptr_t), out(dev_ptr, hipDeviceptr_t), out(bytes, size_t)], 0, other)
          - do: hipMemcpyAsync(b, dev_ptr, bytes, hipMemcpyDeviceToHost, other)
            effect: fill(b, (round + 2) * (round + 2), bytes)
          - hipFreeAsync(dev_ptr, other)
          - hipStreamSynchronize(other)
          - verify(b)
    then:
      - check: hipMemPoolGetAttribute(pool, hipMemPoolAttrUsedMemCurrent, out(_, size_t)) == used_before
    bugs:
      - id: amd-legacy-stream-event-wait
        when: queue.legacy

negative:
  null-ptr:
    args: {dev_ptr: null}
    expect: hipErrorInvalidValue
  too-large:
    args: {size: 1 << 60}
    expect: hipErrorOutOfMemory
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
  null-ptr-and-zero-size:
    args: {dev_ptr: null, size: 0}
    expect: hipErrorInvalidValue
  null-ptr-in-capture:
    tags: [capture]
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    args: {dev_ptr: null}
    expect: hipErrorInvalidValue
  size-that-wraps:
    summary: Rounded up, the size would be small.
    params: {short: [0, 255, 4KiB, 2MiB]}
    args: {size: SIZE_MAX - short}
    expect: hipErrorOutOfMemory
  more-than-is-left:
    # Setting the default pool's attribute also retires the process, whose pool HIP 7.2.4 leaves damaged.
    setup:
      - hipMemPoolSetAttribute(hipDeviceGetMemPool(_, owner), hipMemPoolAttrReleaseThreshold, out(0, size_t))
    bugs: [amd-failed-pool-allocation-keeps-memory]
  invalidated-capture:
    tags: [capture]
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
      - do: hipStreamSynchronize(s)
        expect: hipErrorStreamCaptureUnsupported
    expect: hipErrorStreamCaptureInvalidated
