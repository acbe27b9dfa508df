api: hipPointerGetAttributes
summary: Says what kind of memory an address is in, and where the host and the device see it.
tags: [pointer]

params:
  memory:
    device: {kind: device, type: hipMemoryTypeDevice}
    pinned: {kind: pinned, type: hipMemoryTypeHost}
    registered: {kind: registered, type: hipMemoryTypeHost}
    managed: {kind: managed, type: hipMemoryTypeManaged}
    pooled: {kind: pooled, type: hipMemoryTypeDevice}
    mapped: {kind: mapped, type: hipMemoryTypeDevice}
    seamed: {kind: seamed, type: hipMemoryTypeDevice}
  offset: [0, 1, 4KiB, 8KiB - 1]

given:
  a: buffer(memory.kind, 8KiB)
  owner: home

args:
  attributes: _
  ptr: a + offset

then: &checks
  - check:
      - attributes.type == memory.type
      - attributes.device == owner
      - attributes.hostPointer == (null if memory.type == hipMemoryTypeDevice else ptr)
      - attributes.devicePointer == (hipHostGetDevicePointer(_, ptr, 0) if memory.kind == registered else ptr)

include:
  - on-each-device
  - from-threads
  - asks-about-a-pointer:
      pointer: ptr
      answer: attributes.type == hipMemoryTypeDevice and attributes.device == home and attributes.devicePointer == ptr
  - harmless-during-capture
  - repeatable: {checks: *checks}

cases:
  amd-fields:
    requires: [amd]
    params: {memory: all}
    then:
      - check:
          - attributes.isManaged == (1 if memory.kind == managed else 0)
          - attributes.allocationFlags == 0
  from-a-pool:
    given:
      a: hipMallocAsync(_, 8KiB, null)
    setup:
      - hipStreamSynchronize(null)
  on-second-device:
    devices: 2
    params: {memory: [device, pinned]}
    given:
      a: on(dev[1], buffer(memory.kind, 8KiB))
      owner: dev[1]
  of-a-variable:
    summary: Each device's copy of a variable is that device's memory.
    devices: 2
    given:
      copies: each(i, 2, on(dev[i], hipGetSymbolAddress(_, host_symbol('hipspec_global'))))
    steps:
      - for: {i: 2}
        steps:
          - call:
              ptr: copies[i]
          - check: attributes.type == hipMemoryTypeDevice and attributes.devicePointer == ptr
          - check: attributes.device == dev[i]
            name: own-device
    then: []
    bugs: [amd-variables-on-device-zero]
  unregistered:
    summary: HIP's header for NVIDIA turns CUDA's answer into an error.
    given:
      a: buffer(pageable, 64)
    expect: {nvidia: hipErrorInvalidValue, default: hipSuccess}
    then: &unknown
      - check:
          - attributes.type == hipMemoryTypeUnregistered
          - attributes.device == hipInvalidDeviceId
          - attributes.hostPointer == null
          - attributes.devicePointer == null
  freed:
    before:
      - hipFree(a)
    expect: {nvidia: hipErrorInvalidValue, default: hipSuccess}
    then: *unknown
  null-ptr:
    args: {ptr: null}
    expect:
      amd and since(7, 0): hipSuccess
      default: hipErrorInvalidValue
    then: *unknown
  from-another-device:
    params: {memory: [device, pinned, managed, pooled, mapped]}
  allocation-flags:
    requires: [amd]
    params:
      memory: [pinned]
      choice: [hipHostMallocMapped, hipHostMallocNonCoherent]
    given:
      a: hipHostMalloc(_, 8KiB, choice)
    after:
      - check: attributes.allocationFlags == choice

negative:
  null-attributes:
    args: {attributes: null}
    expect: hipErrorInvalidValue
