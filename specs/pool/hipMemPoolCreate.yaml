api: hipMemPoolCreate
summary: Makes an empty pool on a device.
omit: [given.own]

params:
  sharing: [hipMemHandleTypeNone, hipMemHandleTypePosixFileDescriptor]

given:
  owner: home
  properties:
    handleTypes: sharing
    location: {id: owner}

args:
  mem_pool: _
  pool_props: properties

then: &checks
  - check:
      - mem_pool != hipDeviceGetMemPool(_, owner)
      - hipMemPoolGetAttribute(mem_pool, hipMemPoolAttrReservedMemCurrent, out(_, size_t)) == 0
      - hipMemPoolGetAccess(_, mem_pool, properties.location) == hipMemAccessFlagsProtReadWrite

include:
  - on-each-device
  - from-threads
  - own-pool
  - unsafe-during-capture
  - repeatable: {checks: *checks}

cases:
  can-allocate:
    params: {gpus: [1, 2]}
    devices: gpus
    given:
      owner: dev[gpus - 1]
    then:
      - let:
          memory: hipMallocFromPoolAsync(_, 4KiB, mem_pool, null)
      - hipStreamSynchronize(null)
      - check: hipPointerGetAttributes(_, memory).device == owner
      - on(owner, track(device, memory, 4KiB))
  with-a-limit:
    args: {pool_props.maxSize: 32MiB}
    then:
      - hipMallocFromPoolAsync(_, 32MiB, mem_pool, null)
      - do: hipMallocFromPoolAsync(_, 1, mem_pool, null)
        expect: hipErrorOutOfMemory
  during-relaxed-capture:
    given:
      s: hipStreamCreate(_)
    steps:
      - hipStreamBeginCapture(s, hipStreamCaptureModeRelaxed)
      - call
      - hipStreamEndCapture(s, _)
  many:
    summary: Each pool counts only its own memory.
    steps:
      - for: {i: 12}
        steps:
          - call
          - let:
              memory: hipMallocFromPoolAsync(_, (i + 1) * 1KiB, mem_pool, null)
          - hipStreamSynchronize(null)
          - track(device, memory, (i + 1) * 1KiB)
          - check: hipMemPoolGetAttribute(mem_pool, hipMemPoolAttrUsedMemHigh, out(_, size_t)) == (i + 1) * 1KiB
    then: []
  beside-a-capture:
    bugs:
      - id: amd-pool-setup-ignores-thread-mode
        when: rule.capture == hipStreamCaptureModeGlobal

negative:
  null-pool:
    args: {mem_pool: null}
    expect: hipErrorInvalidValue
  null-properties:
    args: {pool_props: null}
    expect: hipErrorInvalidValue
  invalid-allocation-type:
    args: {pool_props.allocType: hipMemAllocationTypeInvalid}
    expect: hipErrorInvalidValue
  invalid-location:
    args: {pool_props.location.type: hipMemLocationTypeInvalid}
    expect: hipErrorInvalidValue
  no-such-device:
    params:
      number: {too-high: 999, negative: -1, count: device_count}
    args: {pool_props.location.id: number}
    expect: hipErrorInvalidValue
  during-capture:
    given:
      s: hipStreamCreate(_)
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    expect: hipErrorStreamCaptureUnsupported
    bugs: [amd-unsafe-calls-allowed-in-capture]
    then: []
  forbidden-by-capture:
    after:
      - check: hipStreamIsCapturing(capturing, _) == hipStreamCaptureStatusInvalidated
        name: invalidates
    bugs:
      - amd-unsafe-calls-allowed-in-capture
      - id: amd-pool-refusal-spares-capture
        fails: check invalidates

unobservable:
  ignore pool_props.handleTypes: It matters only to an export, which the simulator lacks. hipMemPoolExportToShareableHandle.yaml tests it.
  ignore pool_props.win32SecurityAttributes: It has a meaning on Windows only.
