extends: hipMallocAsync.yaml
omit: [stream-of-second-device, negative.null-stream-during-capture.bugs]
api: hipMallocFromPoolAsync
summary: Allocates from a given pool, in stream order.

given:
  limit: 0
  properties:
    allocType: hipMemAllocationTypePinned
    location: {type: hipMemLocationTypeDevice, id: owner}
    maxSize: limit
  pool: hipMemPoolCreate(_, properties)

args:
  mem_pool: pool

cases:
  while-a-free-is-pending:
    given:
      old: hipMallocFromPoolAsync(_, bytes, pool, other)
  default-pool:
    given:
      pool: hipDeviceGetDefaultMemPool(_, owner)
  pool-of-second-device:
    summary: The pool, and not the stream, says where the memory is.
    devices: 2
    given:
      owner: dev[1]
    then:
      - hipStreamSynchronize(s)
      - check: hipPointerGetAttributes(_, dev_ptr).device == owner
  up-to-pool-limit:
    given: {limit: 32MiB}
    args: {size: limit}
    then:
      - check: hipMemPoolGetAttribute(pool, hipMemPoolAttrUsedMemCurrent, out(_, size_t)) == limit

negative:
  null-pool:
    args: {mem_pool: null}
    expect: hipErrorInvalidValue
  over-pool-limit:
    given: {limit: 32MiB}
    args: {size: limit + 1}
    expect: hipErrorOutOfMemory
  null-stream-during-capture:
    bugs: [amd-null-stream-ignores-capture]
