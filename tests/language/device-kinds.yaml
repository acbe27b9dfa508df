# The kinds of device memory that do not come from hipMalloc.
api: hipMemcpyAsync  #=> passed
params:
  to: [seamed, mapped, pooled]
  bytes: [1000, 1, 2, 5, 4KiB, 8KiB + 1]
given:
  a: buffer(pinned, bytes)
  b: buffer(to, bytes)
  s: hipStreamCreate(_)
args: {dst: b, src: a, sizeBytes: bytes, kind: hipMemcpyDefault, stream: s}
effect: copy(dst, src, sizeBytes)

cases:
  last-byte-is-compared:  #=> failed by data: offset 999
    params: {to: all}
    effect: copy(dst, src, sizeBytes - 1)
  first-byte-is-compared:  #=> failed by data: offset 0
    params: {to: all}
    effect: copy(dst + 1, src + 1, sizeBytes - 1)
  rows:  #=> passed
    params: {to: all}
    given:
      b: pitched(to, 100, 5, 2)
    after:
      - check: b.pitch == 100 and b.size == 1000
  the-seam-is-in-the-middle:  #=> passed
    after:
      - check: hipMemGetAddressRange(_, _, b + 999).pbase == b + 512
      - check: hipMemGetAddressRange(_, _, b + 511).pbase < b
  pooled-memory-is-the-pools:  #=> passed
    summary: What clean-up left would show in the next case's pool.
    params: {to: [pooled], round: [1, 2, 3, 4, 5, 6]}
    after:
      - check: hipMemPoolGetAttribute(hipDeviceGetMemPool(_, dev[0]), hipMemPoolAttrUsedMemCurrent, out(_, uint64_t)) == bytes
  tracked-across-a-seam:  #=> passed
    given:
      here: {type: hipMemLocationTypeDevice, id: "dev[0]"}
      properties: {type: hipMemAllocationTypePinned, location: here}
      granule: hipMemGetAllocationGranularity(_, properties, hipMemAllocationGranularityMinimum)
      range: hipMemAddressReserve(_, 2 * granule, 0, null, 0)
    setup:
      - hipMemMap(range, granule, 0, hipMemCreate(_, granule, properties, 0), 0)
      - hipMemMap(range + granule, granule, 0, hipMemCreate(_, granule, properties, 0), 0)
      - "hipMemSetAccess(range, 2 * granule, {location: here, flags: hipMemAccessFlagsProtReadWrite}, 1)"
      - let:
          b: track(seamed, range + granule - 100, bytes)
  made-during-a-capture:  #=> passed
    params: {to: all}
    after:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
      - verify(buffer(to, 64))
      - hipStreamEndCapture(s, _)
  made-beside-a-busy-stream:  #=> passed
    params: {to: all}
    given:
      s: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
      flag: buffer(pinned, 4)
    after:
      - write(flag, 0, 4)
      - hipStreamWaitValue32(s, flag, 1, hipStreamWaitValueEq, 0xffffffff)
      - buffer(to, 64)
      - write(flag, 1)
      - hipStreamSynchronize(s)
  used-by-a-peer:  #=> passed
    params: {to: [mapped, seamed]}
    devices: 2
    given:
      b: on(dev[1], buffer(to, bytes))
