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
