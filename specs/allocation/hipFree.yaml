api: hipFree
summary: Waits for the device, then frees device or managed memory.
tags: [allocation]

params:
  memory: [device, managed]
  bytes: [4KiB, 1, 64KiB + 1]

given:
  a: buffer(memory, bytes)
  neighbour: buffer(memory, bytes)

args:
  ptr: a

then:
  - do: hipMemGetAddressRange(_, _, ptr)
    expect: hipErrorNotFound

include:
  - on-each-device
  - from-threads
  - frees-memory
  - unsafe-during-capture

cases:
  pitched:
    params: {slices: [1, 3]}
    given:
      a: pitched(device, 4000, 1100, depth = slices)
  pooled:
    given:
      pool: hipDeviceGetMemPool(_, dev[0])
      a: hipMallocAsync(_, 4MiB + 1, null)
    setup:
      - hipStreamSynchronize(null)
    then:
      # See the difference `pool-counts-freed-block`.
      - check: nvidia or hipMemPoolGetAttribute(pool, hipMemPoolAttrUsedMemCurrent, out(_, uint64_t)) < 4MiB
  with-flags:
    requires: [amd]
    params:
      choice: [hipDeviceMallocFinegrained, hipDeviceMallocUncached, hipDeviceMallocContiguous]
    given:
      a: hipExtMallocWithFlags(_, 4MiB + 1, choice)
  large:
    tags: [large]
    given:
      a: hipMalloc(_, 128MiB + 3)
  waits-for-its-reader:
    include: [every-stream]
  leaves-other-devices-alone:
    summary: Only the memory's own device is waited for.
    devices: 2
    requires: [amd]
    given:
      far: on(dev[1], hipStreamCreate(_))
      barrier: gate()
    steps:
      - on(dev[1], hold(far, barrier))
      - call
      - open(barrier)

negative:
  twice:
    before:
      - hipFree(a)
    expect: hipErrorInvalidValue
  wrong-side:
    summary: Host and device memory each have their own function to free them.
    given:
      other: buffer(pinned, 64)
    args: {ptr: other}
    expect: {nvidia: hipErrorInvalidValue, default: [hipErrorInvalidValue, hipErrorInvalidDevicePointer]}
    bugs: [amd-free-takes-other-side]
  registered:
    bugs:
      - id: amd-free-takes-other-side
        fails: [hipSuccess, crash]
