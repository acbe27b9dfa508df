api: hipGraphAddMemAllocNode
summary: Adds a node that allocates device memory at a fixed address when its graph is launched.
include:
  - on-each-device
  - adds-a-node: {type: hipGraphNodeTypeMemAlloc}
  - graph-allocation-request: {bytes: bytes}
  - orders-its-neighbours:
      # A graph that allocates or frees can be neither cloned nor a child.
      ways: {instantiated: 0}
  - harmless-during-capture
  - memory-node-limits

params:
  bytes: [4KiB, 1, 257, 2MiB, 2MiB + 1]

given:
  used: min(bytes, 256)
  a: buffer(device, 256)
  b: buffer(device, 256)

args:
  pGraphNode: _
  graph: g
  pDependencies: null
  numDependencies: 0
  pNodeParams: out(request)

# Data passes through the end of the allocation.
effect: copy(b, a, used)

then:
  - check: hipGraphNodeGetType(pGraphNode, _) == hipGraphNodeTypeMemAlloc
  - check: hipGraphMemAllocNodeGetParams(pGraphNode, _).bytesize == bytes
  - let:
      end: pNodeParams.dptr + bytes - used
  - let:
      writer: hipGraphAddMemcpyNode1D(_, g, [pGraphNode], 1, end, a, used, hipMemcpyDeviceToDevice)
  - let:
      reader: hipGraphAddMemcpyNode1D(_, g, [writer], 1, b, end, used, hipMemcpyDeviceToDevice)
  - hipGraphAddMemFreeNode(_, g, [reader], 1, pNodeParams.dptr)
  - hipGraphLaunch(hipGraphInstantiate(_, g, null, null, 0), s)
  - hipStreamSynchronize(s)

cases:
  outlives-the-launch:
    summary: With no free node, the memory stays until it is freed from outside.
    params: {freed_by: {hipFree: 0, hipFreeAsync: 1}}
    then:
      - hipGraphLaunch(hipGraphInstantiate(_, g, null, null, 0), s)
      - hipStreamSynchronize(s)
      - hipMemcpyAsync(pNodeParams.dptr, a, used, hipMemcpyDeviceToDevice, s)
      - hipMemcpyAsync(b, pNodeParams.dptr, used, hipMemcpyDeviceToDevice, s)
      - hipStreamSynchronize(s)
      - hipFreeAsync(pNodeParams.dptr, s) if freed_by == 1 else hipFree(pNodeParams.dptr)

  two-do-not-overlap:
    effect: []
    steps:
      - call
      - let: {first: pNodeParams.dptr}
      - call
    then:
      - check: first + bytes <= pNodeParams.dptr or pNodeParams.dptr + bytes <= first

  access-for-peers:
    devices: 3
    given:
      grants: "each(i, 2, {flags: hipMemAccessFlagsProtReadWrite, location: {type: hipMemLocationTypeDevice, id: dev[i + 1]}})"
    args: {pNodeParams.accessDescs: grants, pNodeParams.accessDescCount: 2}
    after:
      - let:
          kept: hipGraphMemAllocNodeGetParams(pGraphNode, _)
      - check: kept.accessDescCount == 2
      - for: {i: 2}
        steps:
          - check: kept.accessDescs[i].flags == hipMemAccessFlagsProtReadWrite
          - check: kept.accessDescs[i].location.type == hipMemLocationTypeDevice and kept.accessDescs[i].location.id == dev[i + 1]

  keeps-its-place:
    given:
      # A priority of its own keeps it out of the hardware queues of the other branches.
      s: hipStreamCreateWithPriority(_, hipStreamDefault, INT_MIN)
      lateness: 100 if amd and not since(7, 2) and links.joins else 2
    bugs:
      - id: amd-allocation-node-drops-edges
        when: links.joins
    effect: []
    after:
      - hipFree(pNodeParams.dptr)

  launched-many-times:
    summary: Each launch allocates and frees again, and the graph's memory does not grow.
    effect: []
    then:
      - let:
          writer: hipGraphAddMemcpyNode1D(_, g, [pGraphNode], 1, pNodeParams.dptr, a, used, hipMemcpyDeviceToDevice)
      - let:
          reader: hipGraphAddMemcpyNode1D(_, g, [writer], 1, b, pNodeParams.dptr, used, hipMemcpyDeviceToDevice)
      - hipGraphAddMemFreeNode(_, g, [reader], 1, pNodeParams.dptr)
      - let:
          exec: hipGraphInstantiate(_, g, null, null, 0)
          most: 0
      - for: {round: 20}
        steps:
          - do: hipMemsetAsync(a, round, 256, s)
            effect: fill(a, round, 256)
          - do: hipGraphLaunch(exec, s)
            effect: copy(b, a, used)
          - hipStreamSynchronize(s)
          - verify(b)
          - let:
              held: hipDeviceGetGraphMemAttribute(home, hipGraphMemAttrUsedMemCurrent, out(_, uint64_t))
          - check: round == 0 or held <= most
          - let: {most: held}
  large:
    tags: [large]
    params: {bytes: [128MiB + 3]}
  used-by-kernels:
    summary: A fill node writes the block, and kernels square it in the same graph and in a later one that frees it.
    requires: [kernels]
    params: {bytes: [256]}
    given:
      later: hipGraphCreate(_, 0)
    effect: fill(b, 81, 256)
    then:
      - let:
          block: pNodeParams.dptr
          painter: "hipGraphAddMemsetNode(_, g, [pGraphNode], 1, {dst: block, value: 3, elementSize: 1, width: 256, height: 1})"
          kernels_of: >-
            each(i, 2, hipGraphAddKernelNode(_, [g, later][i], [painter] if i == 0 else null, 1 - i,
              {func: host_symbol('hipspec_square'), gridDim: {x: 2, y: 1, z: 1}, blockDim: {x: 64, y: 1, z: 1},
                kernelParams: [out([block, b][i], hipDeviceptr_t), out(block, hipDeviceptr_t), out(256, size_t)]}))
      - hipGraphAddMemFreeNode(_, later, [kernels_of[1]], 1, block)
      - hipGraphLaunch(hipGraphInstantiate(_, g, null, null, 0), s)
      - hipGraphLaunch(hipGraphInstantiate(_, later, null, null, 0), s)
      - hipStreamSynchronize(s)

negative:
  null-parameters:
    args: {pNodeParams: null}
    expect: hipErrorInvalidValue
  zero-bytes:
    args: {pNodeParams.bytesize: 0}
    expect: hipErrorInvalidValue
  invalid-allocation-type:
    args: {pNodeParams.poolProps.allocType: hipMemAllocationTypeInvalid}
    expect: hipErrorInvalidValue
  invalid-location-type:
    args: {pNodeParams.poolProps.location.type: hipMemLocationTypeInvalid}
    expect: hipErrorInvalidValue
  no-such-device:
    params: {ordinal: {negative: -1, past-the-last: device_count}}
    args: {pNodeParams.poolProps.location.id: ordinal}
    expect: hipErrorInvalidValue
  missing-access-list:
    args: {pNodeParams.accessDescCount: 1}
    # See the difference `access-count-without-list`.
    expect: any
  largest-size:
    args: {pNodeParams.bytesize: SIZE_MAX}
    expect: hipErrorOutOfMemory
    bugs: [amd-allocation-node-takes-any-size]

unobservable:
  accept a bad pNodeParams.accessDescCount: A count without its list is undefined.
  ignore pNodeParams.poolProps.handleTypes: A graph's memory cannot be exported.
  ignore pNodeParams.poolProps.win32SecurityAttributes: A graph's memory cannot be exported.
  ignore pNodeParams.poolProps.maxSize: It limits a pool, and the node makes none.
