api: hipPointerGetAttribute
summary: Gives one fact about the allocation that an address is in.
tags: [pointer]

params:
  memory: [device, pinned, registered, managed]
  offset: [100, 0, 8KiB - 1]

given:
  a: buffer(memory, 8KiB)

args:
  data: out(_, hipDeviceptr_t)
  attribute: HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR
  ptr: a + offset

then: &checks
  - check: data == a

include:
  - on-each-device
  - from-threads
  - asks-about-a-pointer:
      pointer: ptr
      answer: data == start
  - harmless-during-capture
  - repeatable: {checks: *checks}

# Some outputs start as zero, since AMD's runtime writes only their low bytes.
cases:
  memory-type:
    params: {memory: all}
    args:
      data: out(_, hipMemoryType)
      attribute: HIP_POINTER_ATTRIBUTE_MEMORY_TYPE
    then:
      # See the difference `type-of-managed-memory`.
      - check: >-
          data == (hipMemoryTypeDevice if memory == device or nvidia and memory == managed else hipMemoryTypeHost)
          or amd and memory == managed and data == hipMemoryTypeManaged
  unregistered:
    summary: From HIP 7.14 on, memory that the runtime does not know has a type, as in hipPointerGetAttributes.
    requires:
      - since(amd, 7, 14)
    params: {memory: [pageable]}
    args:
      data: out(_, hipMemoryType)
      attribute: HIP_POINTER_ATTRIBUTE_MEMORY_TYPE
    then:
      - check: data == hipMemoryTypeUnregistered
  device-pointer:
    params: {memory: all}
    args: {attribute: HIP_POINTER_ATTRIBUTE_DEVICE_POINTER}
    then:
      - check: data == (hipHostGetDevicePointer(_, ptr, 0) if memory == registered else ptr)
  host-pointer:
    params: {memory: [pinned, registered, managed]}
    args: {attribute: HIP_POINTER_ATTRIBUTE_HOST_POINTER}
    then:
      - check: data == ptr
  range-size:
    params: {memory: all}
    args:
      data: out(0, size_t)
      attribute: HIP_POINTER_ATTRIBUTE_RANGE_SIZE
    then:
      - check: data == 8KiB
  range-size-is-64-bits:
    args:
      data: out(_, size_t)
      attribute: HIP_POINTER_ATTRIBUTE_RANGE_SIZE
    then:
      - check: data == 8KiB
        name: all-64-bits
    bugs: [amd-range-size-is-32-bits]
  is-managed:
    params: {memory: all}
    args:
      data: out(0, int)
      attribute: HIP_POINTER_ATTRIBUTE_IS_MANAGED
    then:
      - check: data == (1 if memory == managed else 0)
  mapped:
    params: {memory: all}
    args:
      data: out(0, int)
      attribute: HIP_POINTER_ATTRIBUTE_MAPPED
    then:
      - check: data == 1
  device-ordinal:
    params:
      memory: all
      gpus: [1, 2]
    where: gpus == 1 or memory == device
    devices: gpus
    given:
      a: on(dev[gpus - 1], buffer(memory, 8KiB))
    args:
      data: out(_, int)
      attribute: HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL
    then:
      - check: data == dev[gpus - 1]
  buffer-id:
    summary: An id is the same throughout an allocation, and is not used again after it is freed.
    params: {memory: [device, managed]}
    args:
      data: out(0, size_t)
      attribute: HIP_POINTER_ATTRIBUTE_BUFFER_ID
    then:
      - check: data == hipPointerGetAttribute(out(0, size_t), attribute, a)
      - hipFree(a)
      - check: data != hipPointerGetAttribute(out(0, size_t), attribute, buffer(memory, 8KiB))
  context:
    summary: AMD's runtime has this from ROCm 6.4.2 on.
    args:
      data: out(_, hipCtx_t)
      attribute: HIP_POINTER_ATTRIBUTE_CONTEXT
    expect:
      nvidia or since(7, 0): hipSuccess
      since(6, 4): [hipSuccess, hipErrorNotSupported]
      default: hipErrorNotSupported
    then:
      - check: data == hipCtxGetCurrent(_)
  pooled-or-mapped:
    params:
      memory: [pooled, mapped, seamed]
      offset: [0, 8KiB - 1]
      fact:
        memory-type: {name: HIP_POINTER_ATTRIBUTE_MEMORY_TYPE, value: hipMemoryTypeDevice}
        is-managed: {name: HIP_POINTER_ATTRIBUTE_IS_MANAGED, value: 0}
        mapped: {name: HIP_POINTER_ATTRIBUTE_MAPPED, value: 1}
    args:
      data: out(0, int)
      attribute: fact.name
    then:
      - check: data == fact.value
      - check: hipPointerGetAttribute(out(_, hipDeviceptr_t), HIP_POINTER_ATTRIBUTE_DEVICE_POINTER, ptr) == ptr
  owner:
    summary: Memory of each kind belongs to the device that was current when it was made.
    devices: 2
    params:
      memory: [device, pinned, registered, managed, pooled, mapped]
      owner: [0, 1]
    given:
      home: dev[owner]
      at_home: hipSetDevice(home)
    before:
      - hipSetDevice(dev[1 - owner])
    args:
      data: out(_, int)
      attribute: HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL
    then:
      - check: data == home
  range-size-from-anywhere:
    params:
      bytes: [1001, 64KiB + 1, 128MiB + 3]
      from_end: [true, false]
    given:
      a: hipMalloc(_, bytes)
    args:
      data: out(0, size_t)
      attribute: HIP_POINTER_ATTRIBUTE_RANGE_SIZE
      ptr: a + bytes - 1 if from_end else a
    then:
      - check: data == bytes
  sync-memops:
    params: {memory: all, setting: [1, 0]}
    given:
      word: buffer(pageable, 4)
    setup:
      - write(word, setting, 1, 4)
      - hipPointerSetAttribute(word, HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS, a)
    args:
      data: out(1 - setting, int)
      attribute: HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS
    then:
      - check: data == setting
  of-an-array:
    summary: AMD's runtime takes an array's handle for an address.
    requires: [amd]
    args:
      data: out(_, hipMemoryType)
      attribute: HIP_POINTER_ATTRIBUTE_MEMORY_TYPE
      ptr: array(4, 16, 4)
    then:
      - check: data == hipMemoryTypeArray

negative:
  null-data:
    args: {data: null}
    expect: hipErrorInvalidValue
  null-ptr:
    args: {ptr: null}
    expect: hipErrorInvalidValue
  unknown-attribute:
    params: {unknown: [0, 999]}
    args: {attribute: unknown}
    expect: hipErrorInvalidValue
  host-pointer-of-device-memory:
    args: {attribute: HIP_POINTER_ATTRIBUTE_HOST_POINTER}
    expect: hipErrorInvalidValue
  pageable:
    params:
      asked:
        - HIP_POINTER_ATTRIBUTE_MEMORY_TYPE
        - HIP_POINTER_ATTRIBUTE_DEVICE_POINTER
        - HIP_POINTER_ATTRIBUTE_BUFFER_ID
        - HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL
        - HIP_POINTER_ATTRIBUTE_RANGE_SIZE
    given:
      other: buffer(pageable, 64)
    args: {ptr: other, attribute: asked}
    expect:
      since(amd, 7, 14) and asked == HIP_POINTER_ATTRIBUTE_MEMORY_TYPE: hipSuccess  # as in `unregistered`
      default: hipErrorInvalidValue
    then: []
  freed:
    before:
      - hipFree(a)
    expect: hipErrorInvalidValue
  unsupported:
    requires: [amd]
    params:
      asked:
        - HIP_POINTER_ATTRIBUTE_P2P_TOKENS
        - HIP_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE
        - HIP_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES
    args: {attribute: asked}
    expect: hipErrorNotSupported
  unknown-address:
    params:
      asked:
        - HIP_POINTER_ATTRIBUTE_HOST_POINTER
        - HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS
        - HIP_POINTER_ATTRIBUTE_IS_MANAGED
        - HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR
        - HIP_POINTER_ATTRIBUTE_MAPPED
    given:
      other: buffer(pageable, 64)
    args: {ptr: other, attribute: asked}
    expect: hipErrorInvalidValue
