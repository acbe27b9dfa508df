api: hipCtxGetCacheConfig
summary: Gives the current context's preferred split between cache and shared memory. AMD does not support it.
tags: [context]
skip_on: hipErrorNotSupported

args:
  cacheConfig: _

then: &checks
  - check: cacheConfig == hipFuncCachePreferNone

include:
  - harmless-during-capture
  - repeatable: {checks: *checks}

negative:
  null-output:
    args: {cacheConfig: null}
    expect: hipErrorInvalidValue
