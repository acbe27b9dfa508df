api: hipDeviceSetMemPool
summary: Chooses the pool from which a device's streams allocate.
include: [own-pool]
devices: gpus

params:
  gpus: [1, 2]

given:
  owner: dev[gpus - 1]
  properties:
    location: {id: owner}

args:
  device: owner
  mem_pool: own

then:
  - check: hipDeviceGetMemPool(_, owner) == own
  - on(owner, hipMallocAsync(_, 4KiB, null))
  - check: hipMemPoolGetAttribute(own, hipMemPoolAttrUsedMemCurrent, out(_, size_t)) == 4KiB

cases:
  replaces-another:
    before:
      - hipDeviceSetMemPool(owner, hipMemPoolCreate(_, properties))

negative:
  null-pool:
    args: {mem_pool: null}
    expect: hipErrorInvalidValue
  no-such-device:
    params:
      number: {too-high: 999, negative: -1}
    args: {device: number}
    expect: hipErrorInvalidValue
  pool-of-another-device:
    params: {gpus: [2]}
    args:
      device: dev[0]
    expect: hipErrorInvalidDevice
  during-capture:
    given:
      s: hipStreamCreate(_)
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    expect:
      amd and not since(7, 0): hipSuccess
      default: hipErrorStreamCaptureUnsupported
    then: []
