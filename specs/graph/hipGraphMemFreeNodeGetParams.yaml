api: hipGraphMemFreeNodeGetParams
summary: Gives the address that a node frees.

given:
  added: hipGraphAddMemAllocNode(_, g, null, 0, out(request))
  n: hipGraphAddMemFreeNode(_, g, [added.pGraphNode], 1, added.pNodeParams.dptr)

args:
  node: n
  dev_ptr: out(_, hipDeviceptr_t)

then: &checks
  - check: dev_ptr == added.pNodeParams.dptr

include:
  - on-each-device
  - reads-a-node
  - graph-allocation-request
  - harmless-during-capture
  - repeatable: {checks: *checks}
omit: [from-a-clone]

negative:
  null-pointer:
    args: {dev_ptr: null}
    expect: hipErrorInvalidValue
  allocation-node:
    args: {node: added.pGraphNode}
    expect: hipErrorInvalidValue
