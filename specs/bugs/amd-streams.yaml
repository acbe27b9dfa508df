# AMD's HIP runtime: streams and events. README.md, beside this file, says what each key means.
runtime: amd

bugs:
  amd-interprocess-event-destroy-waits:
    what: Destroying an interprocess event waits for the device's other streams, though the call is documented to return
      at once.
    harm: hang
    breaks: The comment on hipEventDestroy in hip_runtime_api.h says that it returns at once, even if the event is not
      yet complete.
    workaround: Destroy the event when the device is idle.
    calls: [hipEventDestroy]
    needs: [hipEventCreateWithFlags]
    fails: check no-blocking
    seen: [7.2.4]
    first: 7.0

  amd-interprocess-event-completes-early:
    what: An interprocess event is taken for complete as soon as it is recorded.
    harm: wrong data
    breaks: The comment on hipEventSynchronize in hip_runtime_api.h promises a wait for all the work ahead of the
      record.
    reports:
      - https://github.com/ROCm/clr/commit/1cdfbfd270f1bc929ede34dcfaef2f1dcbb9f17a
    workaround: Wait for the stream in which it was recorded, with hipStreamSynchronize.
    calls: [hipEventQuery, hipEventSynchronize, hipStreamWaitEvent]
    needs: [hipEventCreateWithFlags]
    fails: data inside
    seen: [6.3.3, 6.4.3]
    seen_mended: [7.2.4]
    sometimes: true
    mended: 7.2

  amd-query-blocks-behind-a-wait:
    what: While one thread waits for a stream in which a graph's host node is running, hipStreamQuery of that stream
      blocks another thread until the node has returned.
    harm: hang
    breaks: The comment on hipStreamQuery in hip_runtime_api.h says that it is thread-safe, and gives a snapshot of the
      stream with hipErrorNotReady for work that is not done.
    workaround: Queue the function with hipLaunchHostFunc, or query the stream only while no thread waits for it.
    calls: [hipStreamQuery]
    needs: [hipGraphLaunch]
    fails: check no-blocking
    seen: [7.2.4]
    sometimes: true
    first: 7.0

  amd-legacy-stream-queries:
    what: The queries of a stream read through hipStreamLegacy as if it pointed to a stream.
    harm: crash
    breaks: hip_runtime_api.h defines hipStreamLegacy, and CUDA's driver_types.h says that its counterpart may be passed
      as a stream.
    reports:
      - https://github.com/ROCm/rocPRIM/pull/689
    workaround: Do not ask about hipStreamLegacy. Where the function takes the null stream, pass null.
    calls: [hipExtStreamGetCUMask, hipGetStreamDeviceId, hipStreamGetDevice, hipStreamGetFlags, hipStreamGetPriority]
    fails: crash
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-legacy-stream-destroy:
    what: hipStreamDestroy reads through hipStreamLegacy as if it pointed to a stream.
    harm: crash
    breaks: The comment on hipStreamDestroy in hip_runtime_api.h lists hipErrorInvalidHandle, and AMD's change log for
      6.4.2 calls this a fault.
    reports:
      - https://github.com/ROCm/clr/commit/9d8d35ae4041ef0f37430b1265e0ad60698d5b51
    workaround: Destroy only the streams that you made.
    calls: [hipStreamDestroy]
    fails: crash
    seen: [6.3.3]
    seen_mended: [6.4.3, 7.2.4]
    mended: 6.4

  amd-legacy-stream-synchronize:
    what: hipStreamSynchronize does not wait for blocking streams when the null stream is named as hipStreamLegacy.
    harm: wrong data
    breaks: The comment on hipStreamSynchronize in hip_runtime_api.h says that a wait for the null stream covers the
      device's other streams.
    workaround: Pass null in place of hipStreamLegacy.
    calls: [hipStreamSynchronize]
    avoid: [hipStreamSynchronize in-legacy]
    fails: data unwritten
    seen: [6.3.3, 6.4.3, 7.2.4]
    sometimes: true

  amd-legacy-stream-event-wait:
    what: For an event that was recorded in hipStreamLegacy, hipStreamWaitEvent reads through that name as if it pointed
      to a stream.
    harm: crash
    breaks: AMD's change log for 6.3.2 says that events and hipStreamWaitEvent work with hipStreamLegacy.
    reports:
      - https://github.com/ROCm/rocm-systems/issues/11011
    workaround: Record the event with null in place of hipStreamLegacy.
    calls: [hipStreamWaitEvent]
    avoid: [hipStreamWaitEvent event-of-legacy]
    fails: crash
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-destroyed-stream-leaks-last-work:
    what: If a stream is destroyed before anything has waited for its last copy, fill or record, that command is never
      freed, nor is the memory that it names.
    harm: leak
    breaks: CUDA's documentation of cudaStreamDestroy says that the stream's resources are released once its work is
      done.
    workaround: Call hipStreamSynchronize before hipStreamDestroy.
    calls: [hipStreamDestroy]
    avoid: [hipStreamDestroy busy repeated]
    fails: check given-back
    seen: [6.3.3, 6.4.3]
    seen_mended: [7.2.4]
    mended: 7.2

  amd-stream-batch-always-refused:
    what: hipStreamBatchMemOp refuses every batch.
    harm: wrong code
    breaks: The comment on hipStreamBatchMemOp in hip_runtime_api.h promises to queue a list of fewer than 256
      operations.
    reports:
      - https://github.com/ROCm/rocm-systems/pull/2633
      - https://github.com/ROCm/rocm-systems/pull/3099
    workaround: Make each operation with a call of its own, such as hipStreamWriteValue32 or hipStreamWaitValue32.
    calls: [hipStreamBatchMemOp]
    fails: hipErrorInvalidValue
    seen: [7.2.4]
    first: 7.0

  amd-stream-batch-unordered:
    what: hipStreamBatchMemOp runs a batch's operations side by side, so a store does not wait for the wait ahead of it.
    harm: wrong data
    breaks: CUDA's documentation of cuStreamBatchMemOp says that the operations are queued in the order of the list.
    reports:
      - https://github.com/ROCm/rocm-systems/pull/8911
    workaround: Make each operation with a call of its own, such as hipStreamWriteValue32 or hipStreamWaitValue32.
    calls: [hipStreamBatchMemOp]
    fails: data
    seen: [6.4.3]
    sometimes: true
    mended: 7.15

  amd-stream-batch-unknown-operation:
    what: hipStreamBatchMemOp accepts an operation that names nothing.
    harm: wrong code
    breaks: The comment on hipStreamBatchMemOp in hip_runtime_api.h lists hipErrorInvalidValue, which CUDA gives for
      such an operation.
    calls: [hipStreamBatchMemOp]
    fails: hipSuccess
    seen: [6.4.3]
