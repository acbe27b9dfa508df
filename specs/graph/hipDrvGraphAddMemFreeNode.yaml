api: hipDrvGraphAddMemFreeNode
summary: Adds a node that frees what an allocation node made, as the driver does.
include:
  - adds-a-node:
      type: hipGraphNodeTypeMemFree
      node: phGraphNode
      graph: hGraph
      dependencies: dependencies
      counts: [1, 2, 3]
  - graph-allocation-request
omit: [null-dependency]

given:
  owner: hipGraphCreate(_, 0)
  block: hipGraphAddMemAllocNode(_, owner, null, 0, out(request)).pNodeParams.dptr

args:
  phGraphNode: _
  hGraph: g
  dependencies: null
  numDependencies: 0
  dptr: block

then:
  - check: hipGraphNodeGetType(phGraphNode, _) == hipGraphNodeTypeMemFree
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
