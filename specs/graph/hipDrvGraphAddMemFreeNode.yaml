api: hipDrvGraphAddMemFreeNode
summary: Adds a node that frees what an allocation node made, as the driver does.
extends: base/add-driver-node.yaml
tags: [graph, pool]

given:
  node_type: hipGraphNodeTypeMemFree
  here:
    type: hipMemLocationTypeDevice
    id: dev[0]
  request:
    poolProps: {allocType: hipMemAllocationTypePinned, location: here}
    bytesize: 4KiB
  owner: hipGraphCreate(_, 0)
  block: hipGraphAddMemAllocNode(_, owner, null, 0, out(request)).pNodeParams.dptr

args:
  dptr: block

then:
  - check: hipGraphNodeGetType(phGraphNode, _) == node_type
  - check: hipGraphMemFreeNodeGetParams(phGraphNode, out(_, hipDeviceptr_t)) == block
  - hipGraphLaunch(hipGraphInstantiate(_, owner, null, null, 0), s)
  - hipStreamSynchronize(s)
  - hipGraphLaunch(hipGraphInstantiate(_, g, null, null, 0), s)

negative:
  null-pointer:
    args: {dptr: null}
    expect: hipErrorInvalidValue
  not-from-a-node:
    args:
      dptr: buffer(device, 256)
    expect: hipErrorInvalidValue
    bugs: [amd-driver-free-node-takes-any-memory]
