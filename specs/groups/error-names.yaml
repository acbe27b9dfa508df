group: error-names
summary: Codes with their names, and a longer list of `codes`. On NVIDIA the names are those of CUDA's runtime or driver.
tags: [error]

params:
  error:
    success: {code: hipSuccess, hip: "'hipSuccess'", runtime: "'cudaSuccess'", driver: "'CUDA_SUCCESS'"}
    invalid-value:
      code: hipErrorInvalidValue
      hip: "'hipErrorInvalidValue'"
      runtime: "'cudaErrorInvalidValue'"
      driver: "'CUDA_ERROR_INVALID_VALUE'"
    out-of-memory:
      code: hipErrorMemoryAllocation
      hip: "'hipErrorOutOfMemory'"
      runtime: "'cudaErrorMemoryAllocation'"
      driver: "'CUDA_ERROR_OUT_OF_MEMORY'"
    invalid-handle:
      code: hipErrorInvalidResourceHandle
      hip: "'hipErrorInvalidHandle'"
      runtime: "'cudaErrorInvalidResourceHandle'"
      driver: "'CUDA_ERROR_INVALID_HANDLE'"
    not-ready:
      code: hipErrorNotReady
      hip: "'hipErrorNotReady'"
      runtime: "'cudaErrorNotReady'"
      driver: "'CUDA_ERROR_NOT_READY'"
    illegal-address:
      code: hipErrorIllegalAddress
      hip: "'hipErrorIllegalAddress'"
      runtime: "'cudaErrorIllegalAddress'"
      driver: "'CUDA_ERROR_ILLEGAL_ADDRESS'"
    capture-unsupported:
      code: hipErrorStreamCaptureUnsupported
      hip: "'hipErrorStreamCaptureUnsupported'"
      runtime: "'cudaErrorStreamCaptureUnsupported'"
      driver: "'CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED'"
    unknown:
      code: hipErrorUnknown
      hip: "'hipErrorUnknown'"
      runtime: "'cudaErrorUnknown'"
      driver: "'CUDA_ERROR_UNKNOWN'"

given:
  # The codes of HIP 6.0 that CUDA's runtime and driver both have, apart from those above.
  codes: [hipErrorNotInitialized, hipErrorDeinitialized, hipErrorProfilerDisabled, hipErrorNoDevice,
          hipErrorInvalidDevice, hipErrorInvalidImage, hipErrorInvalidContext, hipErrorMapFailed, hipErrorUnmapFailed,
          hipErrorArrayIsMapped, hipErrorAlreadyMapped, hipErrorNoBinaryForGpu, hipErrorAlreadyAcquired,
          hipErrorNotMapped, hipErrorNotMappedAsArray, hipErrorNotMappedAsPointer, hipErrorECCNotCorrectable,
          hipErrorUnsupportedLimit, hipErrorContextAlreadyInUse, hipErrorPeerAccessUnsupported,
          hipErrorInvalidKernelFile, hipErrorInvalidGraphicsContext, hipErrorInvalidSource, hipErrorFileNotFound,
          hipErrorSharedObjectSymbolNotFound, hipErrorSharedObjectInitFailed, hipErrorOperatingSystem,
          hipErrorIllegalState, hipErrorNotFound, hipErrorLaunchOutOfResources, hipErrorLaunchTimeOut,
          hipErrorPeerAccessAlreadyEnabled, hipErrorPeerAccessNotEnabled, hipErrorSetOnActiveProcess,
          hipErrorContextIsDestroyed, hipErrorAssert, hipErrorHostMemoryAlreadyRegistered,
          hipErrorHostMemoryNotRegistered, hipErrorLaunchFailure, hipErrorCooperativeLaunchTooLarge,
          hipErrorNotSupported, hipErrorStreamCaptureInvalidated, hipErrorStreamCaptureMerge,
          hipErrorStreamCaptureUnmatched, hipErrorStreamCaptureUnjoined, hipErrorStreamCaptureIsolation,
          hipErrorStreamCaptureImplicit, hipErrorCapturedEvent, hipErrorStreamCaptureWrongThread,
          hipErrorGraphExecUpdateFailure]
