# The known bugs of CUDA, and of the header that maps HIP onto it. The releases are CUDA's.
# A spec points to one with `bugs: [ID]`. README.md, beside this file, says what each key means.
runtime: nvidia

bugs:
  # HIP's header for NVIDIA

  nvidia-batch-node-type-unnamed:
    what: For a batch node's type, HIP's header asks CUDA's runtime, which has no name for this type of the driver's.
    fails: hipErrorUnknown
    seen: [13.0]

  nvidia-copy-attributes-reversed:
    what: CUDA takes the destination of hipGraphKernelNodeCopyAttributes first, and HIP's header does not swap the two,
      so the copy goes the other way.
    fails: check destination-changed
    seen: [13.0]

  nvidia-cpu-id-taken-for-gpu:
    what: HIP's header passes hipCpuDeviceId to CUDA 13 as the number of a GPU.
    fails: hipErrorInvalidValue
    seen: [13.0]
    first: 13.0

  # Allocation and pools

  nvidia-pitched-size-wraps:
    what: The size of a pitched allocation wraps around, and a small allocation is made.
    fails: hipSuccess
    seen: [13.0]

  nvidia-pool-get-access-null-output:
    what: hipMemPoolGetAccess follows a null pointer for the flags.
    fails: crash
    seen: [13.0]

  nvidia-pool-set-access-null-list:
    what: hipMemPoolSetAccess follows a null list.
    fails: crash
    seen: [13.0]

  nvidia-pool-attribute-null-value:
    what: hipMemPoolSetAttribute follows a null value.
    fails: crash
    seen: [13.0]

  nvidia-trim-to-maximum-empties-pool:
    what: Trimming a pool to the largest size is documented to do nothing, and empties it.
    fails: check left-in-pool
    seen: [13.0]

  nvidia-prefetch-batch-repeated-index:
    what: Each index of hipMemPrefetchBatchAsync is documented to be greater than the one before, and an equal one is
      accepted.
    fails: hipSuccess
    seen: [13.0]

  nvidia-attach-zero-flags:
    what: hipStreamAttachMemAsync crashes on flags of zero, though it refuses other wrong flags.
    fails: crash
    seen: [13.0]

  # Devices and errors

  nvidia-device-name-zero-length:
    what: hipDeviceGetName crashes on a length of 0.
    fails: crash
    seen: [13.0]

  nvidia-device-name-negative-length:
    what: hipDeviceGetName accepts a negative length.
    fails: hipSuccess
    seen: [13.0]

  nvidia-bus-id-negative-length:
    what: hipDeviceGetPCIBusId refuses a negative length, but only after writing to the buffer.
    fails: check writes-nothing
    seen: [13.0]

  nvidia-proc-address-null-name:
    what: hipGetProcAddress crashes on a null name.
    fails: crash
    seen: [13.0]

  nvidia-error-text-null-output:
    what: hipDrvGetErrorName and hipDrvGetErrorString write through a null output.
    fails: crash
    seen: [13.0]

  # Streams and capture

  nvidia-capture-mode-null:
    what: hipThreadExchangeStreamCaptureMode reads through a null mode.
    fails: crash
    seen: [13.0]

  nvidia-capture-mode-unchecked:
    what: hipThreadExchangeStreamCaptureMode takes any number as a mode, though a refusal is documented.
    fails: hipSuccess
    seen: [13.0]

  nvidia-stream-batch-null-list:
    what: hipStreamBatchMemOp reads through a null list.
    fails: crash
    seen: [13.0]

  nvidia-stream-attribute-null-value:
    what: The functions that get and set a stream's attribute follow a null value.
    fails: crash
    seen: [13.0]

  # Graphs and launches

  nvidia-copy-node-unknown-memory-type:
    what: A copy node that is described as the driver does may have a memory type that names nothing.
    fails: hipSuccess
    seen: [13.0]

  nvidia-batch-node-null-address:
    what: A batch node accepts a store to a null address.
    fails: hipSuccess
    seen: [13.0]

  nvidia-exec-flags-omit-priority:
    what: hipGraphExecGetFlags leaves out the flag for nodes' priorities, though the documentation excepts only the
      upload flag.
    fails: check same-flags
    seen: [13.0]

  nvidia-exec-kernel-node-null-parameters:
    what: hipGraphExecKernelNodeSetParams reads through null parameters.
    fails: crash
    seen: [13.0]

  nvidia-kernel-node-attribute-null-value:
    what: The functions that get and set a kernel node's attribute follow a null value.
    fails: crash
    seen: [13.0]

  nvidia-launch-null-config:
    what: hipLaunchKernelExC reads through a null configuration.
    fails: crash
    seen: [13.0]

  nvidia-function-by-symbol-null-output:
    what: hipGetFuncBySymbol reports success with nowhere to put the answer.
    fails: hipSuccess
    seen: [13.0]

  nvidia-launch-with-user-object-leaks:
    what: An executable graph that holds a user object and has been launched keeps about 200 bytes of the heap for good.
    fails: check given-back
    seen: [13.0]

  nvidia-allocation-node-null-access-list:
    what: An allocation node that counts access descriptions reads through a null list of them.
    fails: crash
    seen: [13.0]

  # Copies and variables

  nvidia-pointer-position-in-elements:
    what: In a 3D copy with an array at the other end, a pointer's position is counted in the array's elements, against
      the documentation.
    fails: data
    seen: [13.0]

  nvidia-batch-reads-source-late:
    what: hipMemcpyBatchAsync reads a pageable source of 512 KiB after the call has returned, against its documentation.
      At 64 KiB it does not.
    fails: data inside
    seen: [13.0]

  nvidia-fill-size-wraps:
    what: A linear fill is accepted if its size, or the address of its end, wraps around.
    fails: hipSuccess
    seen: [13.0]

  nvidia-small-upload-reads-early:
    what: A pinned source of up to 4 KiB is read without waiting for the work that the null stream and the blocking
      streams must finish first.
    fails: data inside
    seen: [13.0]

  nvidia-array-run-kind-unchecked:
    what: hipMemcpyToArray and hipMemcpyFromArray copy whatever the kind, though only five are documented.
    fails: hipSuccess
    seen: [13.0]

  nvidia-symbol-query-null-output:
    what: hipGetSymbolAddress and hipGetSymbolSize follow a null output.
    fails: crash
    seen: [13.0]

  nvidia-symbol-copy-leaves-variable:
    what: An asynchronous copy of a variable is checked only to lie within some allocation, and is made there. The
      synchronous copies are refused.
    fails: [hipSuccess, data in other]
    seen: [13.0]

  # Textures

  nvidia-border-color-unwritten:
    what: The driver leaves the border color unwritten when it describes a texture, and the runtime gives stray bytes in
      its place.
    fails: check border-color
    seen: [13.0]

  nvidia-texture-view-of-linear-memory:
    what: A view of linear memory is accepted, though the documentation allows a view only of an array.
    fails: hipSuccess
    seen: [13.0]

  nvidia-texture-view-null-output:
    what: hipGetTextureObjectResourceViewDesc reports success with nowhere to put the answer, unlike the driver and the
      other texture queries.
    fails: hipSuccess
    seen: [13.0]
