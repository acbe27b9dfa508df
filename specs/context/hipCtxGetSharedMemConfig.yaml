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
        why: HIP 6.3.3 writes through the null pointer.
