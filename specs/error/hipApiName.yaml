api: hipApiName
summary: Returns the name of the function that a tracer knows by this number.
include: [harmless-during-capture]
tags: [runtime]

# The numbers are those of hip_prof_str.h, which keeps them from release to release.
params:
  function:
    hipFree: {id: 69, name: "'hipFree'"}
    hipMalloc: {id: 108, name: "'hipMalloc'"}
    hipMemcpy: {id: 125, name: "'hipMemcpy'"}
    first: {id: 1, name: "'__hipPopCallConfiguration'"}

args:
  id: function.id

then:
  - check: returned == function.name

cases:
  each-has-its-own:
    given:
      names: each(i, 40, hipApiName(i + 1))
    steps:
      - for: {i: 40}
        steps:
          - call: {id: i + 1}
          - check: returned == names[i]
          - check: returned == 'unknown' or each(j, i, names[j] != returned) == each(j, i, true)
    then: []

negative:
  no-such-function:
    params: {number: [0, 100000, UINT_MAX]}
    args: {id: number}
    then: []
    expect: hipSuccess
    after:
      - check: returned == 'unknown'
