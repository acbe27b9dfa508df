api: hipPointerGetAttribute
summary: Gives one fact about the allocation that an address is in.
tags: [pointer]

params:
  memory: every-mapped-memory
  offset: [100, 0, 8KiB - 1]

given:
  a: buffer(memory, 8KiB)

args:
  data: out(_, hipDeviceptr_t)
  attribute: HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR
  ptr: a + offset

then:
  - check: data == a

# Some outputs start as zero, since AMD's runtime writes only their low bytes.
cases:
  memory-type:
    params: {memory: all}
    args:
      data: out(_, hipMemoryType)
      attribute: HIP_POINTER_ATTRIBUTE_MEMORY_TYPE
    then:
      - check: data == (hipMemoryTypeDevice if memory == device or nvidia and memory == managed else hipMemoryTypeHost)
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
    expect: hipErrorInvalidValue
  freed:
    before:
      - hipFree(a)
    expect: hipErrorInvalidValue
