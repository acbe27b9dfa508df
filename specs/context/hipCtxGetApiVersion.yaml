api: hipCtxGetApiVersion
summary: Gives the version of the interface that made a context. AMD does not support it.
tags: [context]
skip_on: hipErrorNotSupported

args:
  ctx: hipCtxGetCurrent(_)
  apiVersion: _

# CUDA's contexts last changed in 3.2. HIP documents a constant.
then:
  - check: apiVersion == (3020 if nvidia else 4)

cases:
  null-is-the-current-one:
    args: {ctx: null}

negative:
  null-output:
    args: {apiVersion: null}
    expect: hipErrorInvalidValue
