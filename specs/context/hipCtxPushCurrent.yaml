api: hipCtxPushCurrent
summary: Makes a context current, above the one that was.
tags: [context]

params:
  gpus: [1, 2]
devices: gpus

given:
  first: hipCtxGetCurrent(_)
  made: hipCtxCreate(_, 0, dev[gpus - 1])

setup:
  - hipCtxPopCurrent(_)

args:
  ctx: made

# Each case needs a new process afterwards, so the refusal is tried in the same one.
steps:
  - call: {ctx: null}
    expect: {nvidia: hipErrorInvalidValue, default: hipErrorInvalidContext}
  - call

then:
  - check: hipCtxGetCurrent(_) == made
  - check: hipCtxGetDevice(_) == dev[gpus - 1]
  - check: hipCtxPopCurrent(_) == made

cases:
  every-device-in-turn:
    devices: all
    requires:
      - device_count > 1
    given:
      contexts: each(i, len(dev), on(dev[i], hipCtxGetCurrent(_)))
    steps:
      - for: {i: 20}
        steps:
          - call:
              ctx: contexts[i % len(dev)]
          - check: hipCtxGetCurrent(_) == ctx and hipGetDevice(_) == dev[i % len(dev)]
      - for: {i: 20}
        steps:
          - check: hipCtxPopCurrent(_) == contexts[(19 - i) % len(dev)]
    then: []
