api: hipSignalExternalSemaphoresAsync
summary: Signals a list of semaphores in stream order. Only a graphics API can make one, so the list is empty here.
include:
  - on-each-device
  - every-stream
  - refuses-destroyed-stream: {code: hipErrorInvalidValue}
  - harmless-during-capture
tags: [stream]
requires: [amd]  # CUDA refuses an empty list.

args:
  extSemArray: [null]
  paramsArray: [{flags: 0}]
  numExtSems: 0
  stream: s

then:
  - hipStreamSynchronize(s)

cases:
  in-each-capture:
    include: [in-each-capture]

negative:
  null-semaphores:
    params: {count: [0, 1]}
    args: {extSemArray: null, numExtSems: count}
    expect: hipErrorInvalidValue
  null-parameters:
    params: {count: [0, 1]}
    args: {paramsArray: null, numExtSems: count}
    expect: hipErrorInvalidValue
  null-semaphore:
    args: {numExtSems: 1}
    expect: hipErrorInvalidValue

unobservable:
  do nothing: &none It would take a semaphore, which only a graphics API can make.
  run late: *none
  ignore extSemArray[]: *none
  ignore paramsArray.*: *none
