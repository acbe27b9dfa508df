api: hipGraphMemFreeNodeGetParams
summary: Gives the address that a node frees.
include:
  - reads-a-node
  - graph-allocation-request
omit: [from-a-clone]

given:
  added: hipGraphAddMemAllocNode(_, g, null, 0, out(request))
  n: hipGraphAddMemFreeNode(_, g, [added.pGraphNode], 1, added.pNodeParams.dptr)

args:
  node: n
  dev_ptr: out(_, hipDeviceptr_t)

then:
  - check: dev_ptr == added.pNodeParams.dptr

negative:
  null-pointer:
    args: {dev_ptr: null}
    expect: hipErrorInvalidValue
  allocation-node:
    args: {node: added.pGraphNode}
    expect: hipErrorInvalidValue
