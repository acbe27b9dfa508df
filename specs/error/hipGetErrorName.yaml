api: hipGetErrorName
summary: Returns the name of an error code.
include: [error-names]

args:
  hip_error: error.code

then:
  - check: returned == (error.runtime if nvidia else error.hip)

cases:
  every-code-has-its-own:
    given:
      names: each(i, len(codes), hipGetErrorName(codes[i]))
    steps:
      - for: {i: len(codes)}
        steps:
          - call:
              hip_error: codes[i]
          - check: returned != hipGetErrorName(hipErrorUnknown)
          - check: each(j, len(codes), (names[j] == returned) == (i == j))
    then: []
  no-such-code:
    params: {number: [998, INT_MAX]}
    args: {hip_error: number}
    then:
      - check: returned == ('cudaErrorUnknown' if nvidia else 'hipErrorUnknown')
      - hipGetLastError()
  every-name:
    summary: On AMD each name is that of its constant.
    requires: [amd]
    given:
      names: >-
        ['hipErrorNotInitialized', 'hipErrorDeinitialized', 'hipErrorProfilerDisabled', 'hipErrorNoDevice',
        'hipErrorInvalidDevice', 'hipErrorInvalidImage', 'hipErrorInvalidContext', 'hipErrorMapFailed',
        'hipErrorUnmapFailed', 'hipErrorArrayIsMapped', 'hipErrorAlreadyMapped', 'hipErrorNoBinaryForGpu',
        'hipErrorAlreadyAcquired', 'hipErrorNotMapped', 'hipErrorNotMappedAsArray',
        'hipErrorNotMappedAsPointer', 'hipErrorECCNotCorrectable', 'hipErrorUnsupportedLimit',
        'hipErrorContextAlreadyInUse', 'hipErrorPeerAccessUnsupported', 'hipErrorInvalidKernelFile',
        'hipErrorInvalidGraphicsContext', 'hipErrorInvalidSource', 'hipErrorFileNotFound',
        'hipErrorSharedObjectSymbolNotFound', 'hipErrorSharedObjectInitFailed', 'hipErrorOperatingSystem',
        'hipErrorIllegalState', 'hipErrorNotFound', 'hipErrorLaunchOutOfResources', 'hipErrorLaunchTimeOut',
        'hipErrorPeerAccessAlreadyEnabled', 'hipErrorPeerAccessNotEnabled', 'hipErrorSetOnActiveProcess',
        'hipErrorContextIsDestroyed', 'hipErrorAssert', 'hipErrorHostMemoryAlreadyRegistered',
        'hipErrorHostMemoryNotRegistered', 'hipErrorLaunchFailure', 'hipErrorCooperativeLaunchTooLarge',
        'hipErrorNotSupported', 'hipErrorStreamCaptureInvalidated', 'hipErrorStreamCaptureMerge',
        'hipErrorStreamCaptureUnmatched', 'hipErrorStreamCaptureUnjoined', 'hipErrorStreamCaptureIsolation',
        'hipErrorStreamCaptureImplicit', 'hipErrorCapturedEvent', 'hipErrorStreamCaptureWrongThread',
        'hipErrorGraphExecUpdateFailure']
    steps:
      - for: {i: len(codes)}
        steps:
          - call:
              hip_error: codes[i]
          - check: returned == names[i]
    then: []
