api: hipGraphAddMemFreeNode
summary: Adds a node that frees what an allocation node made.
include:
  - on-each-device
  - adds-a-node: {type: hipGraphNodeTypeMemFree}
  - graph-allocation-request
  - orders-its-neighbours:
      # A graph that allocates or frees can be neither cloned nor a child.
      ways: {instantiated: 0}
  - harmless-during-capture
  - memory-node-limits

given:
  owner: hipGraphCreate(_, 0)
  block: hipGraphAddMemAllocNode(_, owner, null, 0, out(request)).pNodeParams.dptr

args:
  pGraphNode: _
  graph: g
  pDependencies: null
  numDependencies: 0
  dev_ptr: block

then:
  - check: hipGraphNodeGetType(pGraphNode, _) == hipGraphNodeTypeMemFree
  - check: hipGraphMemFreeNodeGetParams(pGraphNode, out(_, hipDeviceptr_t)) == block
  - let:
      allocating: hipGraphInstantiate(_, owner, null, null, 0)
      freeing: hipGraphInstantiate(_, g, null, null, 0)
  - hipGraphLaunch(allocating, s)
  - hipStreamSynchronize(s)
  - hipGraphLaunch(freeing, s)
  - hipStreamSynchronize(s)

cases:
  allocating-graph-runs-again:
    summary: The allocating graph can be launched again, because its memory was freed.
    after:
      - hipGraphLaunch(allocating, s)
      - hipGraphLaunch(freeing, s)
    bugs: [amd-graph-holds-freed-memory]
  in-the-allocating-graph:
    given: &reads-the-block
      b: buffer(device, 300)
      allocator: hipGraphGetNodes(owner, out([null]), out(1)).nodes[0]
      paint: {dst: block, value: 0x5A, elementSize: 1, width: 256, height: 1}
      painter: hipGraphAddMemsetNode(_, owner, [allocator], 1, paint)
      reader: hipGraphAddMemcpyNode1D(_, owner, [painter], 1, b, block, 256, hipMemcpyDeviceToDevice)
    args: {graph: owner, pDependencies: [reader], numDependencies: 1}
    effect: fill(b, 0x5A, 256)
    then:
      - let:
          exec: hipGraphInstantiate(_, owner, null, null, 0)
      - for: {i: 3}
        steps:
          - hipGraphLaunch(exec, s)
          - hipStreamSynchronize(s)
  dependencies:
    # See the difference `list-of-no-dependencies`.
    expect:
      amd and counted == 0: [hipErrorInvalidValue, hipSuccess]
      default: hipSuccess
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
          - call: {dev_ptr: added.pNodeParams.dptr, pDependencies: [added.pGraphNode], numDependencies: 1}
          - check: hipGraphMemFreeNodeGetParams(pGraphNode, out(_, hipDeviceptr_t)) == added.pNodeParams.dptr
          - check: hipGraphGetNodes(g, null, _) == 2 * round + 2
  after-a-whole-copy:
    given:
      <<: *reads-the-block
      b: buffer(device, 256)
    args: {graph: owner, pDependencies: [reader], numDependencies: 1}
    effect: fill(b, 0x5A, 256)
    then:
      - hipGraphLaunch(hipGraphInstantiate(_, owner, null, null, 0), s)

negative:
  null-pointer:
    args: {dev_ptr: null}
    expect: hipErrorInvalidValue
  not-from-a-node:
    params: {memory: [device, pinned, pageable]}
    args:
      dev_ptr: buffer(memory, 256)
    expect: hipErrorInvalidValue
  inside-the-allocation:
    args: {dev_ptr: block + 256}
    expect: hipErrorInvalidValue
  freed-twice:
    before:
      - hipGraphAddMemFreeNode(_, g, null, 0, block)
    expect: hipErrorInvalidValue
