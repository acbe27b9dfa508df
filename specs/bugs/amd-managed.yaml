# AMD's HIP runtime: managed memory. README.md, beside this file, says what each key means.
runtime: amd

bugs:
  amd-accessed-by-omits-host:
    what: Only those that the driver says have access in place are listed as accessing a range, which the driver never
      says of the host.
    harm: wrong code
    breaks: CUDA's documentation of cudaMemRangeGetAttribute says that the list holds each device for which the advice
      was set.
    calls: [hipMemAdvise_v2]
    fails: check has-the-hint
    seen: [7.2.4]

  amd-range-attributes-list-overread:
    what: hipMemRangeGetAttributes takes the size of the first answer for the length of the list of answers, and refuses
      a null pointer that lies beyond its end.
    harm: wrong code
    breaks: The comment of hipMemRangeGetAttributes in hip_runtime_api.h has one answer for each attribute that is asked
      for.
    workaround: Ask for one attribute at a time, with hipMemRangeGetAttribute.
    calls: [hipMemRangeGetAttributes]
    fails: hipErrorInvalidValue
    seen: [6.3.3, 6.4.3, 7.2.4]

  amd-managed-ignores-thread-mode:
    what: hipMallocManaged and hipMemAdvise are refused during a global capture, even in a thread whose own mode allows
      them.
    harm: wrong code
    breaks: CUDA's documentation of cudaThreadExchangeStreamCaptureMode says that a relaxed thread may make unsafe
      calls, and that a thread-local one ignores other threads' captures.
    workaround: Make these calls before the capture begins, or begin it in hipStreamCaptureModeRelaxed.
    calls: [hipMallocManaged, hipMemAdvise, hipMemAdvise_v2]
    needs: [hipStreamBeginCapture*]
    fails: hipErrorStreamCaptureUnsupported
    seen: [7.2.4]
    first: 7.0

  amd-prefetch-location-unchecked:
    what: hipMemPrefetchAsync_v2 takes any type of location that is not the host's for a device, though hipMemAdvise_v2
      refuses an invalid one.
    harm: wrong code
    breaks: The comment of hipMemPrefetchAsync_v2 in hip_runtime_api.h lists hipErrorInvalidValue, the code for an
      argument out of range.
    calls: [hipMemPrefetchAsync_v2]
    fails: hipSuccess
    seen: [7.2.4]

  amd-managed-ignores-capture:
    what: hipMallocManaged and hipMemAdvise succeed during a capture whose mode forbids unsafe calls.
    harm: wrong code
    breaks: AMD's change log for 7.0 says that hipMallocManaged and hipMemAdvise are allowed only in a relaxed capture.
    reports:
      - https://github.com/ROCm/clr/commit/6deecf1bfef512136dfc63540c40c7459745b320
      - https://github.com/ROCm/clr/commit/02bbe11e56348e0b1e76cc153f358ad3b74ea3c5
    workaround: Make these calls outside a capture, since HIP 7 refuses them inside one.
    calls: [hipMallocManaged, hipMemAdvise]
    needs: [hipStreamBeginCapture*]
    fails: hipSuccess
    seen: [6.3.3, 6.4.3]
    seen_mended: [7.2.4]
    mended: 7.0

  amd-prefetch-ignores-capture:
    what: hipMemPrefetchAsync moves the memory at once, though its stream is being captured.
    harm: wrong code
    breaks: HIP's manual, under HIP graphs, says that work in a capturing stream is not carried out.
    workaround: Prefetch outside the capture, in the stream in which the graph is launched.
    calls: [hipMemPrefetchAsync]
    needs: [hipStreamBeginCapture*]
    fails: hipSuccess
    seen: [6.3.3, 6.4.3]
    seen_mended: [7.2.4]
    mended: 7.2

  amd-accessed-by-takes-no-room:
    what: hipMemRangeGetAttributes accepts a size of 0 for the list of devices, which hipMemRangeGetAttribute refuses.
    harm: wrong code
    breaks: CUDA's documentation of cudaMemRangeGetAttribute demands a multiple of 4 that is not zero for this attribute.
    calls: [hipMemRangeGetAttributes]
    fails: hipSuccess
    seen: [6.3.3, 6.4.3, 7.2.4]
