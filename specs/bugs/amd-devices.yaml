# AMD's HIP runtime: devices, contexts and errors. README.md, beside this file, says what each key means.
runtime: amd

bugs:
  amd-context-create-keeps-device:
    what: hipCtxCreate pushes the context, and leaves the earlier device current.
    harm: wrong data
    breaks: The comment on hipCtxCreate in hip_runtime_api.h says that the new context becomes the current one.
    workaround: Call hipSetDevice with the context's device afterwards.
    calls: [hipCtxCreate]
    fails: check is-current
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-popped-context-stays-current:
    what: hipCtxPopCurrent leaves the popped context current.
    harm: wrong data
    breaks: CUDA's documentation of cuCtxPopCurrent says that the earlier context becomes current again.
    workaround: Call hipSetDevice with the earlier device afterwards.
    calls: [hipCtxPopCurrent]
    fails: check one-below-is-current
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-unified-addressing-disagrees:
    what: The attribute for unified addressing is always 1, but the property is filled from another fact, whether the
      host has coherent access to device memory.
    harm: wrong data
    breaks: The comment on hipDeviceProp_t in hip_runtime_api.h says that unifiedAddressing tells whether the device and
      the host share an address space.
    workaround: Ask hipDeviceGetAttribute, and not the property.
    calls: [hipDeviceGetAttribute]
    fails: check agrees-with-property
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-device-cache-config-unchecked:
    what: hipDeviceSetCacheConfig accepts any number.
    harm: wrong code
    breaks: hip_runtime_api.h gives hipFuncCache_t four values, and AMD refuses others from 6.4 on, as CUDA does.
    reports:
      - https://github.com/ROCm/clr/commit/0d20383ef933af0a3f7c33a9b76790756b205832
    calls: [hipDeviceSetCacheConfig]
    fails: hipSuccess
    seen: [6.3.3]
    seen_mended: [6.4.3, 7.2.4]
    mended: 6.4

  amd-proc-address-null-name:
    what: hipGetProcAddress crashes on a null name.
    harm: crash
    breaks: The comment on hipGetProcAddress in hip_runtime_api.h lists hipErrorInvalidValue, which AMD's source means
      to give for a null name, but only after it has read it.
    workaround: Check the name for null before the call.
    calls: [hipGetProcAddress]
    fails: crash
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-peer-query-equal-numbers:
    what: hipDeviceCanAccessPeer answers 0 for any two equal numbers, before it checks that they are devices.
    harm: wrong code
    breaks: The comment on hipDeviceCanAccessPeer in hip_runtime_api.h promises hipErrorInvalidDevice for a number that
      is no device.
    workaround: Compare the numbers with hipGetDeviceCount before the call.
    calls: [hipDeviceCanAccessPeer]
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-proc-address-flags-unchecked:
    what: hipGetProcAddress accepts any flags.
    harm: wrong code
    breaks: The comment on hipGetProcAddress in hip_runtime_api.h lists hipErrorInvalidValue, and supports only the
      default flag.
    calls: [hipGetProcAddress]
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]
    mended: 7.14

  amd-context-peer-access-does-nothing:
    what: hipCtxEnablePeerAccess and hipCtxDisablePeerAccess look at no argument, change nothing, and succeed.
    harm: wrong code
    breaks: Their comments in hip_runtime_api.h say that the peer's memory is mapped until hipDeviceDisablePeerAccess,
      and list hipErrorPeerAccessAlreadyEnabled and hipErrorPeerAccessNotEnabled.
    workaround: Call hipDeviceEnablePeerAccess and hipDeviceDisablePeerAccess.
    calls: [hipCtxEnablePeerAccess, hipCtxDisablePeerAccess]
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-primary-context-reset-does-nothing:
    what: hipDevicePrimaryCtxReset frees nothing, and succeeds for any number.
    harm: leak
    breaks: Its comment in hip_runtime_api.h says that it resets the context, and CUDA's documentation of
      cuDevicePrimaryCtxReset that this destroys all allocations.
    workaround: Call hipDeviceReset with that device current.
    calls: [hipDevicePrimaryCtxReset]
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]
