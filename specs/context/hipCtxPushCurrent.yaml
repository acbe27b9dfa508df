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
