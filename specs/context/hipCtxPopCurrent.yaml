api: hipCtxPopCurrent
summary: Takes the current context off the calling thread's stack, and restores the one below.
tags: [context]

params:
  gpus: [1, 2]
devices: gpus

given:
  first: hipCtxGetCurrent(_)
  top: on(dev[gpus - 1], hipCtxGetCurrent(_))

setup:
  - hipCtxSetCurrent(first)
  - hipCtxPushCurrent(top)

args:
  ctx: _

then:
  - check: ctx == top
  - check: hipCtxGetCurrent(_) == first
    name: one-below-is-current
  # Each case needs a new process afterwards, so the same one goes on to empty the stack.
  - call: {ctx: null}
  - call: {ctx: _}
    expect: hipErrorInvalidContext

bugs:
  - id: amd-popped-context-stays-current
    when: gpus == 2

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
          - hipCtxPushCurrent(contexts[i % len(dev)])
      - for: {i: 20}
        steps:
          - call
          - check: ctx == contexts[(19 - i) % len(dev)]
    then: []
