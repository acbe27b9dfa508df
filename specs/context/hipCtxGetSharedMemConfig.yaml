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
    bugs: [amd-shared-memory-config-null-output]
