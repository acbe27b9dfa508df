extends: hipStreamWaitValue32.yaml
api: hipStreamWaitValue64
summary: Holds up a stream until a 64-bit word of memory meets a condition.

given:
  bytes: 8
