api: hipGraphMemFreeNodeGetParams
summary: Gives the address that a node frees.
extends: base/get-parameters.yaml
omit: [from-a-clone]
tags: [graph, pool]

given:
  here:
    type: hipMemLocationTypeDevice
    id: dev[0]
  request:
    poolProps: {allocType: hipMemAllocationTypePinned, location: here}
    bytesize: 4KiB
  added: hipGraphAddMemAllocNode(_, g, null, 0, out(request))
  n: hipGraphAddMemFreeNode(_, g, [added.pGraphNode], 1, added.pNodeParams.dptr)

args:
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
