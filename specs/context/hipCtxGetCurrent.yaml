api: hipCtxGetCurrent
summary: Gives the calling thread's context, which after hipSetDevice is that device's primary one.
tags: [context]

args:
  ctx: _

given:
  a: buffer(device, 256)

then:
  - check: ctx != null and not untouched(ctx)
  - thread:
      - check: hipCtxGetCurrent(_) == ctx

cases:
  follows-the-device:
    devices: 2
    then:
      - check: on(dev[1], hipCtxGetCurrent(_)) != ctx
      - check: hipCtxGetCurrent(_) == ctx

negative:
  null-output:
    args: {ctx: null}
    expect: hipErrorInvalidValue
    bugs: [amd-current-context-null-output]
