# AMD's HIP runtime: stream capture. README.md, beside this file, says what each key means.
runtime: amd

bugs:
  amd-capture-begins-over-invalidated:
    what: hipStreamBeginCapture begins a new capture over an invalidated one that was never ended.
    harm: wrong code
    breaks: CUDA's documentation of cudaStreamIsCapturing says that an invalidated capture must be ended before its
      stream is used again.
    reports:
      - https://github.com/ROCm/rocm-systems/pull/11589
    workaround: End every capture with hipStreamEndCapture, even one that has failed.
    calls: [hipStreamBeginCapture]
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-refused-capture-has-begun:
    what: hipStreamBeginCaptureToGraph refuses a wrong node, but has begun the capture by then.
    harm: wrong data
    breaks: No document speaks of it, but after a refused call the stream's work goes into a graph and is never carried
      out.
    workaround: After a refusal, ask hipStreamIsCapturing, and end the capture if there is one.
    calls: [hipStreamBeginCaptureToGraph]
    fails: check not-begun
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-ended-capture-stays-invalidated:
    what: hipStreamEndCapture leaves the stream of an invalidated capture invalidated, so that it refuses further work.
    harm: wrong code
    breaks: The comment on hipStreamEndCapture in hip_runtime_api.h says that it ends the capture, and AMD's change log
      for 7.14 calls this a fault.
    reports:
      - https://github.com/ROCm/rocm-systems/pull/6509
    workaround: Destroy the stream after a capture has failed, and make a new one.
    calls: [hipStreamEndCapture]
    fails: check out-of-capture
    seen: [6.3.3, 6.4.3, 7.2.4]
    mended: 7.14

  amd-null-stream-ignores-capture:
    what: Work, waits and queries are accepted in the null stream while a blocking stream is being captured, as if there
      were no capture.
    harm: wrong data
    breaks: The comment on hipErrorStreamCaptureImplicit in hip_runtime_api.h forbids such a dependency of the null
      stream on a capture. CUDA's programming guide, on stream capture, adds waits and queries.
    workaround: Capture only streams that were made with hipStreamNonBlocking, which the null stream does not depend on.
    calls: [hipDrvMemcpy3DAsync, hipEventRecord, hipEventRecordWithFlags, hipFreeAsync, hipLaunchHostFunc,
      hipMallocAsync, hipMallocFromPoolAsync, hipMemcpy2DAsync, hipMemcpy2DFromArrayAsync, hipMemcpy2DToArrayAsync,
      hipMemcpy3DAsync, hipMemcpy3DBatchAsync, hipMemcpy3DPeerAsync, hipMemcpyAsync, hipMemcpyAtoHAsync,
      hipMemcpyBatchAsync, hipMemcpyDtoDAsync, hipMemcpyDtoHAsync, hipMemcpyFromSymbolAsync, hipMemcpyHtoAAsync,
      hipMemcpyHtoDAsync, hipMemcpyParam2DAsync, hipMemcpyPeerAsync, hipMemcpyToSymbolAsync, hipMemcpyWithStream,
      hipMemset2DAsync, hipMemset3DAsync, hipMemsetAsync, hipMemsetD16Async, hipMemsetD2D16Async, hipMemsetD2D32Async,
      hipMemsetD2D8Async, hipMemsetD32Async, hipMemsetD8Async, hipStreamEndCapture, hipStreamQuery,
      hipStreamSynchronize, hipStreamWaitEvent, hipStreamWaitValue32, hipStreamWaitValue64, hipStreamWriteValue32,
      hipStreamWriteValue64]
    needs: [hipStreamBeginCapture*]
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-fault-spares-rest-of-capture:
    what: A fault in a joined stream invalidates only that stream, and the capture still gives a graph.
    harm: wrong code
    breaks: CUDA's programming guide, on stream capture, says that a forbidden call invalidates the whole capture, which
      then gives no graph.
    reports:
      - https://github.com/ROCm/rocm-systems/pull/11589
    workaround: Check the code of every call during a capture, and discard the graph if one was refused.
    calls: [hipStreamEndCapture]
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-capture-dependencies-null-stream:
    what: hipStreamUpdateCaptureDependencies reads through the null stream as if it pointed to a stream.
    harm: crash
    breaks: The comment on hipStreamUpdateCaptureDependencies in hip_runtime_api.h lists hipErrorIllegalState, which
      CUDA documents for a stream that is not capturing.
    workaround: Pass a stream that you made, and that hipStreamIsCapturing says is capturing.
    calls: [hipStreamUpdateCaptureDependencies]
    fails: crash
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-thread-local-mode-acts-global:
    what: A thread in thread-local capture mode may not wait for a stream while another thread captures, as if its mode
      were global.
    harm: wrong code
    breaks: CUDA's documentation of cudaThreadExchangeStreamCaptureMode says that such a thread ignores the captures of
      others. AMD's change log has the fix in 7.2.1.
    reports:
      - https://github.com/ROCm/hip/issues/3876
      - https://github.com/ROCm/rocm-systems/pull/2177
    workaround: Begin the other thread's capture in hipStreamCaptureModeRelaxed.
    calls: [hipEventSynchronize, hipStreamQuery, hipStreamSynchronize, hipThreadExchangeStreamCaptureMode]
    needs: [hipStreamBeginCapture*]
    fails: hipErrorStreamCaptureUnsupported
    seen: [6.3.3, 6.4.3]
    seen_mended: [7.2.4]
    mended: 7.2

  amd-events-ignore-invalidated-capture:
    what: In an invalidated capture, an event is recorded or waited for as if there were no capture.
    harm: wrong code
    breaks: CUDA's programming guide, on stream capture, promises a refusal for any use of a stream whose capture is
      invalidated.
    reports:
      - https://github.com/ROCm/rocm-systems/pull/11589
    workaround: Check the code of hipStreamEndCapture, which does tell of the invalidation.
    calls: [hipEventRecord, hipEventRecordWithFlags, hipStreamWaitEvent]
    needs: [hipStreamBeginCapture*]
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-external-wait-outside-capture:
    what: With hipEventWaitExternal outside a capture, hipStreamWaitEvent adds a node to a graph that does not exist.
    harm: crash
    breaks: The comment on hipStreamWaitEvent in hip_runtime_api.h allows the flag, gives it a meaning only in a
      capture, and lists codes for a refusal.
    workaround: Pass flags of 0 unless the stream is capturing.
    calls: [hipStreamWaitEvent]
    fails: [crash, hipSuccess]
    seen: [6.4.3, 7.2.4]

  amd-capture-drops-outside-wait:
    what: A capturing stream may wait for an event from outside the capture, and the graph does not get the wait.
    harm: wrong data
    breaks: The comment on hipStreamWaitEvent in hip_runtime_api.h promises the wait, and lists
      hipErrorStreamCaptureIsolation for one that would cross a capture's boundary.
    workaround: Wait for the event outside the capture, in the stream in which the graph is launched.
    calls: [hipStreamWaitEvent]
    needs: [hipStreamBeginCapture*]
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-wait-joins-two-captures:
    what: hipStreamWaitEvent makes one capture depend on the nodes of another.
    harm: wrong code
    breaks: The comment on hipErrorStreamCaptureMerge in hip_runtime_api.h gives that code to a call that would join two
      captures.
    reports:
      - https://github.com/ROCm/rocm-systems/pull/11589
    workaround: Give each capture events of its own.
    calls: [hipStreamWaitEvent]
    needs: [hipStreamBeginCapture*]
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-null-stream-waits-for-captured-event:
    what: hipStreamWaitEvent lets the null stream wait for a captured event.
    harm: wrong code
    breaks: CUDA's documentation of cudaStreamIsCapturing says that the null stream cannot be captured, nor used while a
      blocking stream is.
    calls: [hipStreamWaitEvent]
    needs: [hipStreamBeginCapture*]
    fails: hipSuccess
    seen: [7.2.4]
    first: 7.0

  amd-stream-values-not-captured:
    what: A store of a stream's value, or a wait for one, ignores a capture, even an invalidated one. It is made at
      once, and the graph does not get it.
    harm: wrong data
    breaks: The page on graphs in HIP's manual says that work given to a capturing stream is not carried out.
    reports:
      - https://github.com/ROCm/rocm-systems/pull/8911
    workaround: Make the store or the wait outside the capture, ahead of the graph's launch or after it.
    calls: [hipStreamWaitValue32, hipStreamWaitValue64, hipStreamWriteValue32, hipStreamWriteValue64,
      hipStreamBatchMemOp]
    needs: [hipStreamBeginCapture*]
    avoid: [hipStreamWriteValue* captured]
    fails: [check has-a-node, data]
    seen: [6.3.3, 6.4.3, 7.2.4]
    mended: 7.15

  amd-earlier-event-refused-by-streams:
    what: No stream may wait for an event once the stream that recorded it has begun a capture.
    harm: wrong code
    breaks: The comment on hipErrorStreamCaptureIsolation in hip_runtime_api.h keeps that code for a dependency that
      crosses a capture's boundary, and this one lies outside.
    workaround: Call hipStreamWaitEvent before the capture begins.
    calls: [hipStreamWaitEvent]
    needs: [hipStreamBeginCapture*]
    avoid: [hipStreamWaitEvent event-of-capturing-stream]
    fails: hipErrorStreamCaptureIsolation
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-earlier-event-taken-for-captured:
    what: The host may not ask about an event, or wait for it, once the stream that recorded it has begun a capture.
    harm: wrong code
    breaks: The comment on hipErrorCapturedEvent in hip_runtime_api.h keeps that code for an event whose last record was
      captured.
    workaround: Query the event, or wait for it, before the capture begins.
    calls: [hipEventQuery, hipEventSynchronize]
    needs: [hipStreamBeginCapture*]
    avoid: [hipEventQuery|hipEventSynchronize event-of-capturing-stream]
    fails: hipErrorCapturedEvent
    seen: [6.3.3, 6.4.3]
    seen_mended: [7.2.4]
    mended: 7.2

  amd-event-keeps-nodes-of-earlier-capture:
    what: An event that is recorded ahead of a capture's first node still stands for the nodes of an earlier capture.
    harm: wrong data
    breaks: The comment on hipEventRecord in hip_runtime_api.h says that a new record replaces all that the event held.
    workaround: Use a new event in each capture.
    calls: [hipStreamWaitEvent]
    needs: [hipStreamBeginCapture*]
    avoid: [hipEventRecord* captured event-once-captured]
    fails: check no-dependencies
    seen: [6.3.3, 6.4.3]
    seen_mended: [7.2.4]
    mended: 7.2

  amd-captured-wait-flags-unchecked:
    what: hipStreamWaitEvent does not check its flags if the event is a captured one.
    harm: wrong code
    breaks: The comment on hipStreamWaitEvent in hip_runtime_api.h lists hipErrorInvalidValue, which it gives for the
      same flags outside a capture.
    calls: [hipStreamWaitEvent]
    needs: [hipStreamBeginCapture*]
    fails: hipSuccess
    seen: [6.3.3]
    seen_mended: [6.4.3, 7.2.4]
    mended: 6.4

  amd-capture-ring-overflows-stack:
    what: When the branches of a capture wait for each other in a ring, hipStreamEndCapture follows it until the stack
      overflows.
    harm: crash
    breaks: AMD's change log calls the crash a fault, and mends a ring of two in 7.1 and the others in 7.17.
    reports:
      - https://github.com/ROCm/rocm-systems/pull/11517
      - https://github.com/ROCm/rocm-systems/pull/11589
    workaround: Let the branches wait only for the stream that began the capture, and that stream for them.
    calls: [hipStreamEndCapture]
    needs: [hipStreamWaitEvent]
    avoid: [hipStreamWaitEvent rejoins]
    fails: crash
    seen: [6.3.3, 6.4.3, 7.2.4]
    mended: 7.17

  amd-invalidated-capture-leaks-graph:
    what: The graph of an invalidated capture is never freed.
    harm: leak
    breaks: No document speaks of it, but the program is never given the graph, so it cannot free it.
    reports:
      - https://github.com/ROCm/clr/commit/6f2bad3998b87670cbd81b6f4e6df3976f64d666
    calls: [hipStreamBeginCapture, hipStreamEndCapture]
    fails: check given-back
    seen: [6.3.3]
    seen_mended: [6.4.3, 7.2.4]
    mended: 6.4

  amd-destroyed-capture-leaks-graph:
    what: Destroying a stream ends its capture, and the graph is never freed.
    harm: leak
    breaks: CUDA's documentation of cudaStreamDestroy says that the stream's resources are released.
    reports:
      - https://github.com/ROCm/rocm-systems/pull/11589
    workaround: End the capture, and destroy its graph, before you destroy the stream.
    calls: [hipStreamDestroy]
    needs: [hipStreamBeginCapture*]
    fails: check given-back
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-stream-attribute-refused-beside-capture:
    what: hipStreamSetAttribute is refused during another stream's capture, as if it waited or allocated. CUDA allows
      it.
    harm: wrong code
    breaks: The comment on hipErrorStreamCaptureUnsupported in hip_runtime_api.h is about a stream that is capturing,
      and that on hipStreamSetAttribute does not list the code.
    workaround: Set the attribute before any capture begins.
    calls: [hipStreamSetAttribute]
    needs: [hipStreamBeginCapture*]
    fails: hipErrorStreamCaptureUnsupported
    seen: [7.2.4]

  amd-unsafe-calls-allowed-in-capture:
    what: A capture that forbids unsafe calls lets a program query an event, make, destroy or choose a pool, and
      configure a device's cache and shared memory.
    harm: wrong code
    breaks: CUDA's documentation of cudaThreadExchangeStreamCaptureMode forbids unsafe calls there, and AMD's change log
      for 7.0 counts these among them.
    reports:
      - https://github.com/ROCm/clr/commit/57df1b348f75d4698e60f9dd6497fc3ef8b09039
      - https://github.com/ROCm/clr/commit/9faaf20aae5e97269d73ca42ed83f6cb91f75227
    workaround: Make these calls outside a capture, since HIP 7 and CUDA refuse them inside one.
    calls: [hipEventQuery, hipDeviceSetCacheConfig, hipDeviceSetSharedMemConfig, hipDeviceSetMemPool, hipMemPoolCreate,
      hipMemPoolDestroy]
    needs: [hipStreamBeginCapture*]
    fails: hipSuccess
    seen: [6.3.3, 6.4.3]
    seen_mended: [7.2.4]
    mended: 7.0

  amd-callback-ignores-capture:
    what: hipStreamAddCallback ignores a capture, so the callback runs at once and the graph does not get it.
    harm: wrong data
    breaks: The page on graphs in HIP's manual says that work given to a capturing stream is not carried out. AMD's
      change log for 7.0 adds the refusal.
    workaround: Use hipLaunchHostFunc, which is captured.
    calls: [hipStreamAddCallback]
    needs: [hipStreamBeginCapture*]
    fails: hipSuccess
    seen: [6.3.3, 6.4.3]
    seen_mended: [7.2.4]
    mended: 7.0
