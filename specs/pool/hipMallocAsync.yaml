api: hipMallocAsync
summary: Allocates from the current pool of a stream's device, in stream order.
tags: [pool]
requires:
  - attribute(hipDeviceAttributeMemoryPoolsSupported) == 1

params:
  bytes: [4KiB, 1, 257, 4KiB + 1, 1MiB + 1]

given:
  s: hipStreamCreate(_)
  owner: dev[0]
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
    then:
      - let:
          graph: hipStreamEndCapture(s, _)
          root: hipGraphGetRootNodes(graph, _, out(1)).pRootNodes
          node: hipGraphMemAllocNodeGetParams(root, _)
      - check:
          - node.bytesize == bytes
          - node.dptr == dev_ptr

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
