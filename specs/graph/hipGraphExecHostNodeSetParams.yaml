api: hipGraphExecHostNodeSetParams
summary: Changes the call that a host node of an executable graph makes.
extends: base/set-in-executable.yaml

given:
  old: buffer(pageable, 16)
  b: buffer(pageable, 16)
  old_work: host_function(old, 0x11111111, 4)
  work: host_function(b, 0xC1D2E3F4, 3)
  host_call: {fn: old_work.function, userData: old_work.data}
  n: hipGraphAddHostNode(_, g, null, 0, host_call)

args:
  pNodeParams: {fn: work.function, userData: work.data}

effect: fill(b, 0xC1D2E3F4, 3, 4)

cases:
  launch-under-way:
    before:
      - delay(s, 150)
      - hipGraphLaunch(exec, s)
    bugs: [amd-host-node-change-reaches-queued-launch]

negative:
  null-parameters:
    args: {pNodeParams: null}
    expect: hipErrorInvalidValue
  null-function:
    args: {pNodeParams.fn: null}
    expect: hipErrorInvalidValue
  node-added-later:
    args:
      node: hipGraphAddHostNode(_, g, null, 0, host_call)
    expect: hipErrorInvalidValue
