api: hipMemRangeGetAttributes
summary: Gives several attributes of a range of managed memory.

params:
  asked: [4, 1, 3]
  part:
    advised: {bytes: 64KiB, is_advised: true}
    one-byte-too-many: {bytes: 64KiB + 1, is_advised: false}

given:
  answers: buffer(pageable, 32)
  wanted:
    - 1 if part.is_advised else 0
    - home if part.is_advised else hipInvalidDeviceId
    - hipInvalidDeviceId
    - home if part.is_advised else hipInvalidDeviceId

setup:
  - hipMemAdvise(a + block, block, hipMemAdviseSetPreferredLocation, home)
  - hipMemAdvise(a + block, block, hipMemAdviseSetAccessedBy, home)
  - hipMemAdvise(a + block, block, hipMemAdviseSetReadMostly, home)

args:
  dev_ptr: a + block
  count: part.bytes
  data: each(i, 4, answers + 8 * i)
  data_sizes: [4, 4, 4, 4]
  attributes:
    - hipMemRangeAttributeReadMostly
    - hipMemRangeAttributePreferredLocation
    - hipMemRangeAttributeLastPrefetchLocation
    - hipMemRangeAttributeAccessedBy
  num_attributes: asked

effect: each(i, asked, fill(answers + 8 * i, wanted[i], 1, 4))

include:
  - on-each-device
  - managed-range

cases:
  repeated:
    steps:
      - for: {round: 20}
        steps:
          - write(answers, round, answers.size)
          - call
          - verify(answers)
  short-list:
    summary: What follows the last item of a list is not read.
    params: {asked: [1]}
    args:
      data: [answers, null, null, null]
    bugs: [amd-range-attributes-list-overread]
  no-room-to-spare:
    given:
      answers: buffer(pageable, 28)

negative:
  null-data:
    args: {data: null}
    expect: hipErrorInvalidValue
  null-answer:
    args:
      data[0]: null
    expect: hipErrorInvalidValue
  null-sizes:
    args: {data_sizes: null}
    expect: hipErrorInvalidValue
  null-attributes:
    args: {attributes: null}
    expect: hipErrorInvalidValue
  no-attributes:
    args: {num_attributes: 0}
    expect: hipErrorInvalidValue
  wrong-data-size:
    args:
      data_sizes[0]: 3
    expect: hipErrorInvalidValue
  unknown-attribute:
    args:
      attributes[0]: 99
    expect: hipErrorInvalidValue
  not-managed:
    params: {memory: [device, pageable]}
    given:
      other: buffer(memory, block)
    args: {dev_ptr: other}
    expect: hipErrorInvalidValue
  each-wrong-data-size:
    params:
      which: [0, 1, 2, 3]
      room: [0, 2, 6]
    args:
      data_sizes[which]: room
    expect: hipErrorInvalidValue
    after:
      - effect: unspecified(answers, 8 * which)
    bugs:
      - id: amd-accessed-by-takes-no-room
        when: which == 3 and room == 0
