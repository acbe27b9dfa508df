extends: hipHostMalloc.yaml
omit: [amd-flags, coherent-and-not, coherence]
api: hipHostAlloc

negative:
  unknown-flag:
    summary: Only the flags that CUDA has are known here.
    expect: hipErrorInvalidValue
