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

then: &checks
  - check: flags == bits
    name: same-flags

include:
  - on-each-device
  - harmless-during-capture
  - repeatable: {checks: *checks}

bugs:
  - id: nvidia-exec-flags-omit-priority
    when: bits == hipGraphInstantiateFlagUseNodePriority

negative:
  null-executable:
    args: {graphExec: null}
    expect: hipErrorInvalidValue
  null-flags:
    args: {flags: null}
    expect: hipErrorInvalidValue
