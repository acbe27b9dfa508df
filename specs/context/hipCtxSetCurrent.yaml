api: hipCtxSetCurrent
summary: Replaces the calling thread's current context.
tags: [context]

params:
  gpus: [1, 2]
devices: gpus

given:
  first: hipCtxGetCurrent(_)
  made: hipCtxCreate(_, 0, dev[gpus - 1])

args:
  ctx: made

steps:
  - call: {ctx: first}
  - check: hipCtxGetCurrent(_) == first and hipCtxGetDevice(_) == dev[0]
  - call

then:
  - check: hipCtxGetCurrent(_) == made and hipCtxGetDevice(_) == dev[gpus - 1]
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
          - check: hipPointerGetAttributes(_, hipMalloc(_, 256)).device == dev[i % len(dev)]
    then: []
