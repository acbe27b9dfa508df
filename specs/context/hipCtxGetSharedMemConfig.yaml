api: hipCtxGetSharedMemConfig
summary: Gives the width of shared memory's banks in the current context.
tags: [context]

args:
  pConfig: _

then:
  - check: pConfig == hipDeviceGetSharedMemConfig(_)

negative:
  null-output:
    args: {pConfig: null}
    expect: hipErrorInvalidValue
    known:
      amd:
        fails: crash
        why: HIP writes through the null pointer (6.3.3, 6.4.3, 7.2.4).
