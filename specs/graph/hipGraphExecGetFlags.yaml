api: hipGraphExecGetFlags
summary: Gives the flags that an executable graph was instantiated with.
tags: [graph]

params:
  bits:
    auto-free: hipGraphInstantiateFlagAutoFreeOnLaunch
    node-priority: hipGraphInstantiateFlagUseNodePriority
    none: 0

given:
  g: hipGraphCreate(_, 0)
  exec: hipGraphInstantiateWithFlags(_, g, bits)

args:
  graphExec: exec
  flags: _

then:
  - check: flags == bits

known:
  nvidia and bits == hipGraphInstantiateFlagUseNodePriority:
    fails: check
    why: The flag is left out, though the documentation excepts only the upload flag (CUDA 13.0).

negative:
  null-executable:
    args: {graphExec: null}
    expect: hipErrorInvalidValue
  null-flags:
    args: {flags: null}
    expect: hipErrorInvalidValue
