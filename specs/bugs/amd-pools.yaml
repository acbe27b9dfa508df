# AMD's HIP runtime: pools. README.md, beside this file, says what each key means.
runtime: amd

bugs:
  amd-pool-frees-twice:
    what: hipFreeAsync takes any address in a chunk that the pool still holds for an allocation.
    harm: wrong code
    breaks: The comment on hipFreeAsync in hip_runtime_api.h lists hipErrorInvalidValue, which AMD's own negative test
      of it expects for a second free.
    workaround: Free each allocation once, by the pointer that it gave.
    calls: [hipFreeAsync]
    fails: hipSuccess
    seen: [7.2.4]
    sometimes: true
    first: 7.0

  amd-captured-free-takes-any-memory:
    what: A captured hipFreeAsync takes any allocation, though the header demands a graph's.
    harm: wrong code
    breaks: The comment on hipFreeAsync in hip_runtime_api.h demands a graph's allocation in a capture, and lists
      hipErrorInvalidValue.
    workaround: Free memory that no graph allocated outside the capture.
    calls: [hipFreeAsync]
    needs: [hipStreamBeginCapture*]
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-pool-null-stream-beside-capture:
    what: During a capture, hipMallocAsync and hipFreeAsync follow the null stream's pointer, to see if it is capturing.
    harm: crash
    breaks: The comment on hipErrorStreamCaptureImplicit in hip_runtime_api.h gives that code to a use of the null
      stream that would depend on a capture.
    workaround: Allocate and free in a stream that you made, and not in the null stream.
    calls: [hipFreeAsync, hipMallocAsync]
    needs: [hipStreamBeginCapture*]
    fails: crash
    seen: [6.4.3, 7.2.4]
    first: 6.4

  amd-pool-ignores-threshold:
    what: Whatever the threshold, a free empties the pool if it holds more than is in use.
    harm: wrong code
    breaks: The comment on hipMemPoolSetAttribute in hip_runtime_api.h says that a pool keeps what is freed, up to its
      threshold.
    calls: [hipMemPoolSetAttribute]
    fails: check keeps-all
    seen: [6.3.3, 6.4.3]
    seen_mended: [7.2.4]
    mended: 7.2

  amd-early-pool-threshold-lost:
    what: A threshold that is set before the pool's first allocation does not hold.
    harm: wrong code
    breaks: The comment on hipMemPoolSetAttribute in hip_runtime_api.h says that a pool keeps what is freed, up to its
      threshold.
    reports:
      - https://github.com/ROCm/rocm-systems/issues/11690
    workaround: Make one allocation from the pool before you set the threshold.
    calls: [hipMemPoolSetAttribute]
    fails: check keeps-all
    seen: [7.2.4]
    first: 7.0

  amd-pool-reuses-pending-block:
    what: A block that waits to be freed in another stream is given out again at once in the stream that allocated it.
    harm: wrong data
    breaks: The comment on hipFreeAsync in hip_runtime_api.h lets a program use the block until the stream reaches the
      free.
    workaround: Free a block in the stream that allocated it, after that stream has waited for the block's other users.
    calls: [hipFreeAsync, hipMallocAsync, hipMallocFromPoolAsync]
    avoid: [hipMallocAsync|hipMallocFromPoolAsync free-pending]
    fails: check spares-pending-block
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-pool-follows-earlier-event:
    what: A stream that waits for an event of another is given the blocks that the other frees after that event, too.
    harm: wrong data
    breaks: The comment on hipMemPoolSetAttribute in hip_runtime_api.h allows such reuse only if the allocating stream
      depends on the free.
    workaround: Wait on the host for the freeing stream before another stream allocates, or give each stream a pool of
      its own.
    calls: [hipMallocAsync, hipMallocFromPoolAsync]
    needs: [hipStreamWaitEvent]
    avoid: [hipMallocAsync|hipMallocFromPoolAsync free-pending]
    fails: check spares-pending-block
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-second-pool-free-blocks:
    what: hipFreeAsync of a block that was given out again waits on the host until its earlier free is done.
    harm: hang
    breaks: The comment on hipFreeAsync in hip_runtime_api.h says that it puts the free into the stream, and names no
      wait.
    calls: [hipFreeAsync]
    avoid: [hipFreeAsync probed]
    fails: check no-blocking
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-free-async-of-malloc-blocks:
    what: hipFreeAsync of memory from hipMalloc waits on the host, as hipFree does.
    harm: hang
    breaks: The comment on hipFreeAsync in hip_runtime_api.h says that it puts the free into the stream, and excepts no
      memory.
    workaround: Allocate with hipMallocAsync what hipFreeAsync is to free.
    calls: [hipFreeAsync]
    fails: check no-blocking
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-pool-limit-counts-peak:
    what: A pool's limit is held against the most that it ever had, so memory that it gave back cannot be had again.
    harm: wrong code
    breaks: The comment on hipMemPoolProps in hip_runtime_api.h makes maxSize a limit on the size of the pool.
    workaround: Leave maxSize at 0, and keep count yourself.
    calls: [hipMallocFromPoolAsync]
    needs: [hipMemPoolCreate]
    fails: hipErrorOutOfMemory
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-failed-pool-allocation-keeps-memory:
    what: An allocation from a pool that runs out of memory keeps all that it had taken so far.
    harm: leak
    breaks: No document speaks of it, but the program is given no address, so it cannot free what was taken.
    reports:
      - https://github.com/ROCm/rocm-systems/issues/11642
      - https://github.com/ROCm/rocm-systems/pull/11643
    workaround: Ask hipMemGetInfo first, and request no more than is free.
    calls: [hipMallocAsync, hipMallocFromPoolAsync]
    fails: check keeps-nothing
    seen: [7.2.4]
    first: 7.0

  amd-pool-ignores-capture-mode:
    what: While a blocking stream is being captured, hipMallocAsync and hipFreeAsync are refused in every other stream,
      whatever the modes of the capture and the thread.
    harm: wrong code
    breaks: CUDA's documentation of cudaThreadExchangeStreamCaptureMode says which modes allow an unsafe call.
    reports:
      - https://github.com/ROCm/legacy-rocm-build/issues/6681
    workaround: Allocate and free before the capture begins, or after it has ended.
    calls: [hipFreeAsync, hipMallocAsync]
    needs: [hipStreamBeginCapture*]
    fails: hipErrorStreamCaptureUnsupported
    seen: [6.4.3, 7.2.4]
    first: 6.4

  amd-pool-setup-ignores-thread-mode:
    what: During a global capture a pool cannot be made, destroyed or chosen, even by a thread whose mode allows it.
    harm: wrong code
    breaks: CUDA's documentation of cudaThreadExchangeStreamCaptureMode says that a thread's own mode can allow an
      unsafe call.
    workaround: Make, choose and destroy pools outside any capture.
    calls: [hipDeviceSetMemPool, hipMemPoolCreate, hipMemPoolDestroy]
    needs: [hipStreamBeginCapture*]
    fails: hipErrorStreamCaptureUnsupported
    seen: [7.2.4]
    first: 7.0

  amd-pool-allocates-beside-capture:
    what: hipMallocAsync and hipFreeAsync are allowed in another stream while a blocking stream is being captured in
      global mode.
    harm: wrong code
    breaks: CUDA's documentation of cudaThreadExchangeStreamCaptureMode forbids unsafe calls there, and AMD counts these
      among them from 6.4 on, as CUDA does.
    reports:
      - https://github.com/ROCm/clr/commit/70b20857e90ffffd8455775d505aa161acdcf2eb
    workaround: Allocate and free outside the capture, since later releases and CUDA refuse it.
    calls: [hipFreeAsync, hipMallocAsync]
    needs: [hipStreamBeginCapture*]
    fails: hipSuccess
    seen: [6.3.3]
    seen_mended: [6.4.3, 7.2.4]
    mended: 6.4

  amd-pool-refusal-spares-capture:
    what: When a capture forbids making, destroying or choosing a pool, the call is refused and the capture stays valid.
    harm: wrong code
    breaks: CUDA's programming guide, on stream capture, says that a forbidden call invalidates the capture, as AMD's
      other refusals do.
    calls: [hipDeviceSetMemPool, hipMemPoolCreate, hipMemPoolDestroy]
    needs: [hipStreamBeginCapture*]
    fails: [hipSuccess, check invalidates]
    seen: [7.2.4]
    first: 7.0
