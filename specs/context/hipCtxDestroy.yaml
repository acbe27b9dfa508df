api: hipCtxDestroy
summary: Destroys a context, and takes it off the calling thread's stack.
include: [on-each-device]
tags: [context]
omit: [from-another-device]

given:
  first: hipCtxGetCurrent(_)
  made: hipCtxCreate(_, 0, home)

args:
  ctx: made

then:
  - check: hipCtxGetCurrent(_) == first

# Each case needs a new process afterwards, so the refusal is tried in the same one.
steps:
  - call: {ctx: null}
    expect: hipErrorInvalidValue
  - check: hipCtxGetCurrent(_) == made
  - call

cases:
  uncovers-the-one-below:
    devices: 2
    steps:
      - let:
          above: hipCtxCreate(_, 0, dev[1])
      - call: {ctx: above}
    then:
      - check: hipCtxPopCurrent(_) == made

unobservable:
  leak: A case of this function ends its process, so it is never repeated.
