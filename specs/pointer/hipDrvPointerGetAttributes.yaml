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
  - write(wanted + 32, home, 1, 4)

args:
  numAttributes: asked
  attributes:
    - HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR
    - HIP_POINTER_ATTRIBUTE_DEVICE_POINTER
    - HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL
  data: [answers, answers + 16, answers + 32]
  ptr: a + offset

effect: each(i, asked, copy(answers + 16 * i, wanted + 16 * i, 4 if i == 2 else 8))

include:
  - on-each-device
  - from-threads
  - harmless-during-capture

cases:
  from-another-device:
    summary: Without peer access, CUDA and HIP from 7.12 on have no device pointer to give, so none is asked for.
    args:
      numAttributes: 2
      attributes[1]: HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL
    effect:
      - copy(answers, wanted, 8)
      - copy(answers + 16, wanted + 32, 4)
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
  pooled-or-mapped:
    params:
      memory: [pooled, mapped, seamed]
      offset: [0, 8KiB - 1]
    args:
      attributes[0]: HIP_POINTER_ATTRIBUTE_MEMORY_TYPE
    effect:
      - fill(answers, hipMemoryTypeDevice, 1, 4)
      - copy(answers + 16, wanted + 16, 8)
      - copy(answers + 32, wanted + 32, 4)
  long-list:
    summary: Each of many questions gets its own answer.
    given:
      answers: buffer(pageable, 20 * 8)
      pair: [HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR, HIP_POINTER_ATTRIBUTE_DEVICE_POINTER]
    args:
      numAttributes: 20
      attributes: each(i, 20, pair[i % 2])
      data: each(i, 20, answers + 8 * i)
    effect: each(i, 20, copy(answers + 8 * i, wanted + 16 * (i % 2), 8))
  repeated:
    steps:
      - for: {round: 20}
        steps:
          - write(answers, round, answers.size)
          - call
          - verify(answers)
  more-facts:
    summary: The answers start as zero, since AMD's runtime writes only the low bytes of some.
    params: {memory: [device, pinned, registered, managed]}
    before:
      - write(answers, 0, answers.size)
    args:
      numAttributes: 4
      attributes:
        - HIP_POINTER_ATTRIBUTE_RANGE_SIZE
        - HIP_POINTER_ATTRIBUTE_IS_MANAGED
        - HIP_POINTER_ATTRIBUTE_MAPPED
        - HIP_POINTER_ATTRIBUTE_HOST_POINTER
      data: each(i, 4, answers + 16 * i)
    effect:
      - fill(answers, a.size, 1, 4)
      - fill(answers + 16, 1 if memory == managed else 0, 1, 4)
      - fill(answers + 32, 1, 1, 4)
      - copy(answers + 48, wanted + 16, 0 if memory == device else 8)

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
