# AMD's HIP runtime: virtual memory. README.md, beside this file, says what each key means.
runtime: amd

bugs:
  amd-address-free-ignores-size:
    what: hipMemAddressFree does not compare the address and the size with the range that it finds, and reports success.
    harm: wrong code
    breaks: CUDA's documentation of cuMemAddressFree says that the address and the size must be those of the
      reservation.
    workaround: Pass the address and the size of the reservation.
    calls: [hipMemAddressFree]
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-address-free-twice:
    what: For a range that is already freed, hipMemAddressFree finds none, and then uses the null result.
    harm: crash
    breaks: The comment of hipMemAddressFree in hip_runtime_api.h lists hipErrorInvalidValue, the code for an argument
      out of range.
    workaround: Free each range once.
    calls: [hipMemAddressFree]
    fails: crash
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-address-free-refusal-code:
    what: hipMemAddressFree refuses a range that is still mapped with no specific code.
    harm: wrong code
    breaks: The comment of hipMemAddressFree in hip_runtime_api.h lists hipErrorInvalidValue and hipErrorNotSupported as
      its only errors.
    workaround: Unmap the range before you free it.
    calls: [hipMemAddressFree]
    fails: hipErrorUnknown
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-reserve-ignores-alignment:
    what: hipMemAddressReserve does not pass the alignment on to the driver.
    harm: wrong data
    breaks: The comment of hipMemAddressReserve in hip_runtime_api.h says that `alignment` is that of the address.
    workaround: Reserve the size plus the alignment, and round the address up yourself.
    calls: [hipMemAddressReserve]
    fails: check aligned
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-create-size-refusal-code:
    what: hipMemCreate checks its size against a unit smaller than the granularity, and reports what the driver then
      refuses as a lack of memory.
    harm: wrong code
    breaks: CUDA's documentation of cuMemCreate says that the size must be a multiple of the granularity, and HIP's
      header lists hipErrorInvalidValue.
    workaround: Round the size up to what hipMemGetAllocationGranularity gives.
    calls: [hipMemCreate]
    fails: hipErrorOutOfMemory
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-map-hides-failure:
    what: hipMemMap reports success whatever the driver says. Over an existing mapping it also loses the record of the
      first, which is how a spec gets the reference that hipMemRetainAllocationHandle does not take.
    harm: leak
    breaks: CUDA's documentation of cuMemMap allows only an aligned range that is not mapped and that the memory can
      fill, and HIP's header lists hipErrorInvalidValue.
    workaround: Check yourself that the range is aligned, reserved and not yet mapped.
    calls: [hipMemMap, hipMemRetainAllocationHandle]
    fails: [hipSuccess, check given-back]
    seen: [6.3.3, 6.4.3, 7.2.4]
    wherever:
      - calls: [hipMemRetainAllocationHandle]
        with: [heap]

  amd-map-past-the-range:
    what: hipMemMap crashes on a mapping that runs past the end of its reserved range.
    harm: crash
    breaks: The comment of hipMemMap in hip_runtime_api.h lists hipErrorInvalidValue, the code for an argument out of
      range.
    workaround: Check yourself that the mapping ends inside the reservation.
    calls: [hipMemMap]
    fails: crash
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-retain-takes-no-reference:
    what: hipMemRetainAllocationHandle gives the handle and takes no reference.
    harm: crash
    breaks: CUDA's documentation of cuMemRetainAllocationHandle says that each handle that it gives needs a release of
      its own.
    reports: [https://github.com/ROCm/rocm-systems/pull/2696]
    workaround: Do not release the handle that it gives, on a release that has this bug.
    calls: [hipMemRetainAllocationHandle]
    fails: check keeps-the-memory
    seen: [6.3.3, 6.4.3, 7.2.4]
    sometimes: true
    mended: 7.12

  amd-retain-unmapped-memory:
    what: hipMemRetainAllocationHandle follows a null pointer for memory that hipMemMap did not map.
    harm: crash
    breaks: CUDA's documentation of cuMemRetainAllocationHandle says that it fails for an address that is not mapped.
    reports: [https://github.com/ROCm/rocm-systems/pull/5807]
    workaround: Pass only an address that hipMemMap has mapped.
    calls: [hipMemRetainAllocationHandle]
    fails: crash
    seen: [6.3.3, 6.4.3, 7.2.4]
    mended: 7.14

  amd-set-access-unlike-mappings:
    what: hipMemSetAccess compares the size with the range's mappings in an arbitrary order, wherever the pointer is.
    harm: wrong code
    breaks: CUDA's documentation of cuMemSetAccess takes any range of whole mappings.
    reports:
      - https://github.com/ROCm/rocm-systems/issues/2516
      - https://github.com/ROCm/rocm-systems/issues/2667
      - https://github.com/ROCm/rocm-systems/pull/2451
    workaround: Give all the mappings of one reservation the same size.
    calls: [hipMemSetAccess]
    fails: hipErrorInvalidValue
    seen: [7.2.4]
    first: 7.0

  amd-set-access-location-unread:
    what: hipMemSetAccess never reads the location's type.
    harm: wrong code
    breaks: The comment of hipMemSetAccess in hip_runtime_api.h lists hipErrorInvalidValue, the code for an argument out
      of range.
    calls: [hipMemSetAccess]
    fails: hipSuccess
    seen: [6.3.3, 6.4.3]
    seen_mended: [7.2.4]
    mended: 7.2

  amd-set-access-part-of-mapping:
    what: hipMemSetAccess does not check that the size covers whole mappings.
    harm: wrong code
    breaks: CUDA's documentation of cuMemSetAccess says that the range must hold whole mappings, and HIP's header lists
      hipErrorInvalidValue.
    workaround: Pass whole mappings.
    calls: [hipMemSetAccess]
    fails: hipSuccess
    seen: [6.3.3, 6.4.3]
    seen_mended: [7.2.4]
    mended: 7.0

  amd-unmap-hides-failure:
    what: hipMemUnmap does not check the size, and reports success whatever the driver says.
    harm: wrong code
    breaks: CUDA's documentation of cuMemUnmap says that it cannot unmap a part of a mapping.
    workaround: Unmap each mapping with the address and the size that hipMemMap was given.
    calls: [hipMemUnmap]
    fails: hipSuccess
    seen: [6.3.3, 6.4.3]
    seen_mended: [7.2.4]
    mended: 7.2

  amd-unmap-takes-one-mapping:
    what: Given several adjacent mappings, hipMemUnmap reports success and leaves some of them, so the range cannot be
      freed.
    harm: leak
    breaks: CUDA's documentation of cuMemUnmap says that after a success the range is only a reservation.
    reports: [https://github.com/ROCm/ROCR-Runtime/issues/285]
    workaround: Unmap each mapping with a call of its own.
    calls: [hipMemUnmap]
    fails: hipErrorUnknown
    seen: [6.3.3, 6.4.3]
    seen_mended: [7.2.4]
    mended: 7.2

  amd-unmap-twice:
    what: For a range that is already unmapped, hipMemUnmap finds no mapping, and then uses the null result.
    harm: crash
    breaks: The comment of hipMemUnmap in hip_runtime_api.h lists hipErrorInvalidValue, the code for an argument out of
      range.
    workaround: Unmap each range once.
    calls: [hipMemUnmap]
    fails: crash
    seen: [6.3.3, 6.4.3]
    seen_mended: [7.2.4]
    mended: 7.2

  amd-reserve-refusal-code:
    what: hipMemAddressReserve does not check the size or the alignment, and reports what is then refused as a lack of
      memory.
    harm: wrong code
    breaks: The comment of hipMemAddressReserve in hip_runtime_api.h lists hipErrorInvalidValue for an argument out of
      range, and not hipErrorOutOfMemory.
    workaround: Round the size up to what hipMemGetAllocationGranularity gives.
    calls: [hipMemAddressReserve]
    fails: hipErrorOutOfMemory
    seen: [6.3.3, 6.4.3]
    seen_mended: [7.2.4]
    mended: 7.2

  amd-external-buffer-offset-lost:
    what: A buffer that starts inside imported memory has the right address, but copies and fills take that address for the
      start of the memory.
    harm: wrong data
    breaks: CUDA's documentation of cudaExternalMemoryGetMappedBuffer, which HIP follows, says that the offset is where
      in the memory the buffer starts.
    workaround: Map the memory from its start, and add the offset to the pointer.
    calls: [hipExternalMemoryGetMappedBuffer]
    fails: data
    seen: [6.3.3, 6.4.3]
    seen_mended: [7.2.4]
    mended: 7.0

  amd-external-buffer-keeps-import:
    what: Imported memory of which a buffer was made stays mapped, though the buffer is freed and the import is destroyed.
    harm: leak
    breaks: CUDA's documentation of cudaDestroyExternalMemory, which HIP follows, asks for no more than these two calls.
    workaround: Import the memory once, and keep its buffer.
    fails: check given-back
    seen: [7.2.4]
    first: 7.0
    wherever:
      - calls: [hipExternalMemoryGetMappedBuffer]
        with: [address-space, heap]
