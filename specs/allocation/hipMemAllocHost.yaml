extends: hipMallocHost.yaml
api: hipMemAllocHost

negative:
  zero-size-during-capture:
    expect: hipErrorStreamCaptureUnsupported
