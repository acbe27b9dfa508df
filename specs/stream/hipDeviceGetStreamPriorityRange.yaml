api: hipDeviceGetStreamPriorityRange
summary: Gives the least and the greatest stream priority. The greatest is the lower number.
include:
  - on-each-device
  - harmless-during-capture
  - waits-for-no-stream: {stream: hipStreamLegacy}
omit: [from-another-device]
tags: [stream]

args:
  leastPriority: _
  greatestPriority: _

then:
  - check: greatestPriority <= 0 and 0 <= leastPriority
  - check: hipStreamGetPriority(hipStreamCreateWithPriority(_, 0, INT_MAX), _) == leastPriority
  - check: hipStreamGetPriority(hipStreamCreateWithPriority(_, 0, INT_MIN), _) == greatestPriority

cases:
  only-least:
    args: {greatestPriority: null}
    then:
      - check: leastPriority == hipDeviceGetStreamPriorityRange(_, _).leastPriority
  only-greatest:
    args: {leastPriority: null}
    then:
      - check: greatestPriority == hipDeviceGetStreamPriorityRange(_, _).greatestPriority
  neither:
    args: {leastPriority: null, greatestPriority: null}
    then: []
  repeated:
    given:
      first: hipDeviceGetStreamPriorityRange(_, _)
    steps:
      - for: {round: 20}
        steps:
          - call
          - check: leastPriority == first.leastPriority and greatestPriority == first.greatestPriority
