api: hipMemPoolDestroy
summary: Destroys a pool, once nothing that came from it is in use.
include: [own-pool]

args:
  mem_pool: own

cases:
  while-current:
    summary: The device goes back to its default pool.
    setup:
      - hipDeviceSetMemPool(dev[0], own)
    then:
      - check: hipDeviceGetMemPool(_, dev[0]) == hipDeviceGetDefaultMemPool(_, dev[0])
  with-live-allocation:
    summary: The allocation keeps its contents.
    setup:
      - let:
          memory: hipMallocFromPoolAsync(_, 4KiB, own, null)
      - hipStreamSynchronize(null)
      - track(device, memory, 4KiB)

negative:
  null-pool:
    args: {mem_pool: null}
    expect: hipErrorInvalidValue
  default-pool:
    args:
      mem_pool: hipDeviceGetDefaultMemPool(_, dev[0])
    expect: hipErrorInvalidValue
  twice:
    summary: On CUDA the use of a destroyed pool is undefined.
    requires: [amd]
    before:
      - hipMemPoolDestroy(own)
    expect: hipErrorInvalidValue
  during-capture:
    given:
      s: hipStreamCreate(_)
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    expect:
      amd and not since(7, 0): hipSuccess
      default: hipErrorStreamCaptureUnsupported
