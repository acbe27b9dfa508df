api: hipGraphExecHostNodeSetParams
summary: Changes the call that a host node of an executable graph makes.
include: [changes-an-executable-node]

given:
  old: buffer(pageable, 16)
  b: buffer(pageable, 16)
  # The host function gets these through untyped pointers, so the effect takes them from here too.
  filling: {dst: b, value: 0xC1D2E3F4, words: 3}
  old_work: host_function(old, 0x11111111, 4)
  work: host_function(filling.dst, filling.value, filling.words)
  host_call: {fn: old_work.function, userData: old_work.data}
  n: hipGraphAddHostNode(_, g, null, 0, host_call)

args:
  hGraphExec: exec
  node: n
  pNodeParams: {fn: work.function, userData: work.data}

effect: fill(filling.dst, filling.value, filling.words, 4)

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
