# AMD's HIP runtime: sharing between processes. README.md, beside this file, says what each key means.
runtime: amd

bugs:
  amd-imported-pool-allocates:
    what: An imported pool is an ordinary pool to the runtime, which allocates from it and makes it current.
    harm: wrong code
    breaks: The comment on hipMemPoolImportFromShareableHandle in hip_runtime_api.h says that such a pool may not be used
      in hipDeviceSetMemPool or hipMallocFromPoolAsync.
    calls: [hipDeviceSetMemPool, hipMallocFromPoolAsync]
    needs: [hipMemPoolImportFromShareableHandle]
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-imported-pool-is-device-0s:
    what: An imported pool always belongs to device 0. Its own device is said to have no access and cannot fill its
      memory, and destroying the pool crashes once that memory has been freed.
    harm: crash
    breaks: The comment on hipMemPoolImportFromShareableHandle in hip_runtime_api.h promises the pool that was exported,
      which hipMemPoolCreate has made for one device.
    workaround: Make the pool's device the only visible one in the importing process.
    calls: [hipMemPoolImportFromShareableHandle]
    fails: check
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-pool-import-follows-failed-map:
    what: hipMemPoolImportFromShareableHandle maps the descriptor, takes the failure of that for an address, and reads it.
    harm: crash
    breaks: The comment on hipMemPoolImportFromShareableHandle in hip_runtime_api.h lists hipErrorInvalidValue.
    workaround: Pass only a descriptor that is open in this process.
    calls: [hipMemPoolImportFromShareableHandle]
    fails: crash
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-pool-sharing-ignores-the-pool:
    what: Pointers are exported and imported as plain IPC handles, with no look at the pool that they belong to.
    harm: wrong code
    breaks: The comment on hipMemPoolExportPointer in hip_runtime_api.h is for an allocation of a pool that is already
      shared, and lists hipErrorInvalidValue.
    calls: [hipMemPoolExportPointer, hipMemPoolImportPointer]
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-pool-sharing-blames-memory:
    what: A pointer or export data that cannot be shared is answered with hipErrorOutOfMemory.
    harm: wrong code
    breaks: The comments on hipMemPoolExportPointer and hipMemPoolImportPointer in hip_runtime_api.h list
      hipErrorInvalidValue, the code for an argument that is out of range.
    calls: [hipMemPoolExportPointer, hipMemPoolImportPointer]
    fails: hipErrorOutOfMemory
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-import-follows-the-descriptor:
    what: hipMemImportFromShareableHandle takes the descriptor for the address of one, and reads there.
    harm: crash
    breaks: The comment on hipMemImportFromShareableHandle in hip_runtime_api.h calls the argument the shareable handle,
      and CUDA takes the descriptor itself.
    reports: [https://github.com/ROCm/rocm-systems/pull/1564]
    workaround: On these releases, pass the address of the descriptor.
    calls: [hipMemImportFromShareableHandle]
    fails: crash
    seen: [6.3.3, 6.4.3]
    seen_mended: [7.2.4]
    mended: 7.1

  amd-import-ignores-the-type:
    what: hipMemImportFromShareableHandle takes a handle of any type for a descriptor.
    harm: wrong code
    breaks: The comment on hipMemImportFromShareableHandle in hip_runtime_api.h lists hipErrorInvalidValue, and
      hipMemHandleTypeNone allows no export.
    calls: [hipMemImportFromShareableHandle]
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-export-writes-through-null:
    what: hipMemExportToShareableHandle stores the descriptor without a look at where it is to go.
    harm: crash
    breaks: The comment on hipMemExportToShareableHandle in hip_runtime_api.h lists hipErrorInvalidValue.
    calls: [hipMemExportToShareableHandle]
    fails: crash
    seen: [6.3.3, 6.4.3]
    seen_mended: [7.2.4]
    mended: 7.2

  amd-range-export-writes-through-null:
    what: hipMemGetHandleForAddressRange stores the descriptor without a look at where it is to go.
    harm: crash
    breaks: CUDA's documentation of cuMemGetHandleForAddressRange lists CUDA_ERROR_INVALID_VALUE, which CUDA gives here.
    calls: [hipMemGetHandleForAddressRange]
    fails: crash
    seen: [7.2.4]
