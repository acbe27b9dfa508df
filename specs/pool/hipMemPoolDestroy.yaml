api: hipMemPoolDestroy
summary: Destroys a pool, once nothing that came from it is in use.
include:
  - on-each-device
  - from-threads
  - own-pool
  - unsafe-during-capture

args:
  mem_pool: own

cases:
  while-current:
    summary: The device goes back to its default pool.
    setup:
      - hipDeviceSetMemPool(dev[0], own)
    then:
      - check: hipDeviceGetMemPool(_, dev[0]) == hipDeviceGetDefaultMemPool(_, dev[0])
  with-live-allocation:
    summary: The allocation keeps its contents.
    isolate: true
    waive: &only-once
      given-back: Once such a pool is gone, CUDA 13.0 reads freed memory, and may crash or hang in its next use of a pool.
    setup:
      - let:
          memory: hipMallocFromPoolAsync(_, 4KiB, own, null)
      - hipStreamSynchronize(null)
      - track(device, memory, 4KiB)
  with-idle-memory:
    summary: What the pool had kept for reuse goes with it.
    setup:
      - let:
          memory: hipMallocFromPoolAsync(_, 8MiB, own, null)
      - hipMemPoolSetAttribute(own, hipMemPoolAttrReleaseThreshold, out(SIZE_MAX, size_t))
      - hipFreeAsync(memory, null)
      - hipStreamSynchronize(null)
  freed-afterwards:
    summary: An allocation outlives its pool, and can be freed either way.
    requires: [amd]  # It is here to be repeated by `given-back`, which CUDA 13.0 does not survive.
    params: {in_order: [true, false]}
    given:
      memory: hipMallocFromPoolAsync(_, 8MiB, own, null)
    then:
      - hipMemsetAsync(memory, 7, 4KiB, null)
      - hipStreamSynchronize(null)
      - hipFreeAsync(memory, null) if in_order else hipFree(memory)
      - hipDeviceSynchronize()
  with-pending-free:
    summary: Work that is queued ahead of the free still has the memory.
    isolate: true
    waive: *only-once
    given:
      s: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
      a: buffer(pinned, 4KiB)
      b: buffer(pinned, 4KiB)
      memory: hipMallocFromPoolAsync(_, 4MiB, own, s)
    setup:
      - hipMemcpyAsync(memory, a, 4KiB, hipMemcpyHostToDevice, s)
      - delay(s, 3)
      - do: hipMemcpyAsync(b, memory, 4KiB, hipMemcpyDeviceToHost, s)
        effect: copy(b, a, 4KiB)
      - hipFreeAsync(memory, s)
  spares-the-current-pool:
    given:
      current: hipMemPoolCreate(_, properties)
    setup:
      - hipDeviceSetMemPool(home, current)
    then:
      - check: hipDeviceGetMemPool(_, home) == current
  while-current-on-second-device:
    devices: 2
    given:
      home: dev[1]
      at_home: hipSetDevice(home)
    setup:
      - hipDeviceSetMemPool(dev[1], own)
      - hipSetDevice(dev[0])
    then:
      - check: hipDeviceGetMemPool(_, dev[1]) == hipDeviceGetDefaultMemPool(_, dev[1])
      - check: hipDeviceGetMemPool(_, dev[0]) == hipDeviceGetDefaultMemPool(_, dev[0])
  many:
    given:
      pools: each(i, 16, hipMemPoolCreate(_, properties))
    steps:
      - for: {i: 16}
        steps:
          - hipDeviceSetMemPool(home, pools[i * 5 % 16])
          - call:
              mem_pool: pools[i * 5 % 16]
          - check: hipDeviceGetMemPool(_, home) == hipDeviceGetDefaultMemPool(_, home)
  beside-a-capture:
    bugs:
      - id: amd-pool-setup-ignores-thread-mode
        when: rule.capture == hipStreamCaptureModeGlobal

negative:
  null-pool:
    args: {mem_pool: null}
    expect: hipErrorInvalidValue
  default-pool:
    args:
      mem_pool: hipDeviceGetDefaultMemPool(_, dev[0])
    expect: hipErrorInvalidValue
  twice:
    summary: On CUDA the use of a destroyed pool is undefined.
    requires: [amd]
    before:
      - hipMemPoolDestroy(own)
    expect: hipErrorInvalidValue
  during-capture:
    given:
      s: hipStreamCreate(_)
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    expect: hipErrorStreamCaptureUnsupported
    bugs: [amd-unsafe-calls-allowed-in-capture]
  default-pool-of-second-device:
    devices: 2
    args:
      mem_pool: hipDeviceGetDefaultMemPool(_, dev[1])
    expect: hipErrorInvalidValue
  forbidden-by-capture:
    after:
      - check: hipStreamIsCapturing(capturing, _) == hipStreamCaptureStatusInvalidated
        name: invalidates
    bugs:
      - amd-unsafe-calls-allowed-in-capture
      - id: amd-pool-refusal-spares-capture
        fails: check invalidates
