# Only t is capturing, so each allocation on s is real. One that clean-up left would show in the next case's pool.
#: flags --sim-devices 1
api: hipMallocAsync  #=> passed
params:
  round: [1, 2, 3, 4]
given:
  s: hipStreamCreate(_)
  t: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
  pool: hipDeviceGetDefaultMemPool(_, dev[0])
setup:
  - check: hipMemPoolGetAttribute(pool, hipMemPoolAttrUsedMemCurrent, out(_, uint64_t)) == 0
  - hipStreamBeginCapture(t, hipStreamCaptureModeRelaxed)
args: {dev_ptr: _, size: 1MiB, stream: s}
