api: hipDrvPointerGetAttributes
summary: Gives several facts about the allocation that an address is in.
tags: [pointer]

params:
  memory: [device, pinned, managed]
  offset: [100, 0]
  asked: [3, 1]

given:
  a: buffer(memory, 8KiB)
  answers: buffer(pageable, 64)
  wanted: buffer(pageable, 64)

setup:
  - write(wanted, a, 1, 8)
  - write(wanted + 16, a + offset, 1, 8)
  - write(wanted + 32, dev[0], 1, 4)

args:
  numAttributes: asked
  attributes:
    - HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR
    - HIP_POINTER_ATTRIBUTE_DEVICE_POINTER
    - HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL
  data: [answers, answers + 16, answers + 32]
  ptr: a + offset

effect: each(i, asked, copy(answers + 16 * i, wanted + 16 * i, 4 if i == 2 else 8))

cases:
  memory-type:
    params: {memory: [device, pinned, registered]}
    args:
      numAttributes: 1
      attributes[0]: HIP_POINTER_ATTRIBUTE_MEMORY_TYPE
    effect: fill(answers, hipMemoryTypeDevice if memory == device else hipMemoryTypeHost, 1, 4)
  pageable:
    summary: Unlike the call for one attribute, this one succeeds and gives a default.
    params: {memory: [pageable]}
    args:
      numAttributes: 1
      attributes[0]: HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL
    effect: fill(answers, hipInvalidDeviceId, 1, 4)

negative:
  no-attributes:
    args: {numAttributes: 0}
    expect: hipErrorInvalidValue
  null-attributes:
    args: {attributes: null}
    expect: hipErrorInvalidValue
  null-data:
    args: {data: null}
    expect: hipErrorInvalidValue
  null-ptr:
    summary: CUDA treats null like any other address that it does not know.
    args: {ptr: null}
    expect: {nvidia: hipSuccess, default: hipErrorInvalidValue}
    after:
      - if: nvidia
        steps:
          - effect: unspecified(answers, 64)
