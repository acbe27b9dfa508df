api: hipDrvGraphAddMemFreeNode
summary: Adds a node that frees what an allocation node made, as the driver does.
include:
  - on-each-device
  - adds-a-node:
      type: hipGraphNodeTypeMemFree
      node: phGraphNode
      graph: hGraph
      dependencies: dependencies
      counts: [1, 2, 3]
  - graph-allocation-request
  - orders-its-neighbours:
      # A graph that allocates or frees can be neither cloned nor a child.
      ways: {instantiated: 0}
      node: phGraphNode
      dependencies: dependencies
  - harmless-during-capture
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

cases:
  keeps-its-place:
    setup:
      - hipGraphLaunch(hipGraphInstantiate(_, owner, null, null, 0), s)
      - hipStreamSynchronize(s)
  many-nodes:
    summary: Each call frees an allocation of its own.
    steps:
      - for: {round: 20}
        steps:
          - let:
              added: hipGraphAddMemAllocNode(_, g, null, 0, out(request))
          - call: {dptr: added.pNodeParams.dptr, dependencies: [added.pGraphNode], numDependencies: 1}
          - check: hipGraphMemFreeNodeGetParams(phGraphNode, out(_, hipDeviceptr_t)) == added.pNodeParams.dptr
          - check: hipGraphGetNodes(g, null, _) == 2 * round + 2

negative:
  null-pointer:
    args: {dptr: null}
    expect: hipErrorInvalidValue
  not-from-a-node:
    args:
      dptr: buffer(device, 256)
    expect: hipErrorInvalidValue
    bugs: [amd-driver-free-node-takes-any-memory]
