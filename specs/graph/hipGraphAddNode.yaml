api: hipGraphAddNode
summary: Adds a node of any type, from a tagged union.
include:
  - on-each-device
  - adds-a-node: {type: node_type}
  - orders-its-neighbours: {written: b}
  - adds-a-working-node:
      varied:
        call:
          nodeParams.memset.dst: b + 2 * round
          nodeParams.memset.value: round
  - box-copy-node-cases: {copy: nodeParams.memcpy.copyParams, at_a_seam: crash}
  - fill-node-cases: {fill: nodeParams.memset}
  - harmless-during-capture

params:
  node_kind:
    memset: hipGraphNodeTypeMemset
    memcpy: hipGraphNodeTypeMemcpy
    host: hipGraphNodeTypeHost
    child: hipGraphNodeTypeGraph

given:
  node_type: node_kind
  a: buffer(device, 256)
  b: buffer(pinned, 256)
  paint: {dst: b, value: 0x5A5A, elementSize: 2, width: 32, height: 2, pitch: 64}
  work: host_function(b, 0x5A5A5A5A, 32)
  child: hipGraphCreate(_, 0)
  a_memset: {type: hipGraphNodeTypeMemset, memset: paint}
  a_memcpy:
    type: hipGraphNodeTypeMemcpy
    memcpy:
      copyParams:
        srcPtr: {ptr: a, pitch: 64, xsize: 64, ysize: 4}
        dstPtr: {ptr: b, pitch: 64, xsize: 64, ysize: 4}
        extent: {width: 64, height: 2, depth: 1}
        kind: hipMemcpyDeviceToHost
  a_host: {type: hipGraphNodeTypeHost, host: {fn: work.function, userData: work.data}}
  a_child: {type: hipGraphNodeTypeGraph, graph: {graph: child}}
  described: >-
    a_memset if node_kind == hipGraphNodeTypeMemset else
    a_memcpy if node_kind == hipGraphNodeTypeMemcpy else
    a_host if node_kind == hipGraphNodeTypeHost else a_child

setup:
  - hipGraphAddMemsetNode(_, child, null, 0, paint)

args:
  pGraphNode: _
  graph: g
  pDependencies: null
  numDependencies: 0
  nodeParams: described

# A host function and a child graph are only handles, so what they write is stated here.
effect: >-
  copy_described(nodeParams.memcpy.copyParams) if nodeParams.type == hipGraphNodeTypeMemcpy else
  fill2d(nodeParams.memset.dst, nodeParams.memset.pitch, nodeParams.memset.value,
         nodeParams.memset.width, nodeParams.memset.height, nodeParams.memset.elementSize)
  if nodeParams.type == hipGraphNodeTypeMemset else fill(b, 0x5A, 128)

cases:
  can-be-disabled:
    bugs: [amd-pinned-fill-node-runs-early]
  launched-many-times:
    bugs: [amd-pinned-fill-node-runs-early]
  empty:
    given: {node_type: hipGraphNodeTypeEmpty}
    args:
      nodeParams: {type: hipGraphNodeTypeEmpty}
    effect: []
    bugs: [amd-empty-node-type-refused]
  event-record:
    given:
      node_type: hipGraphNodeTypeEventRecord
      e: hipEventCreate(_)
    args:
      nodeParams: {type: hipGraphNodeTypeEventRecord, eventRecord: {event: e}}
    effect: []
    after:
      - check: hipGraphEventRecordNodeGetEvent(pGraphNode, _) == e
  event-wait:
    given:
      node_type: hipGraphNodeTypeWaitEvent
      e: hipEventCreate(_)
    args:
      nodeParams: {type: hipGraphNodeTypeWaitEvent, eventWait: {event: e}}
    effect: []
    after:
      - check: hipGraphEventWaitNodeGetEvent(pGraphNode, _) == e

  allocate-and-free:
    given:
      here:
        type: hipMemLocationTypeDevice
        id: dev[0]
      an_allocation:
        type: hipGraphNodeTypeMemAlloc
        alloc:
          poolProps: {allocType: hipMemAllocationTypePinned, location: here}
          bytesize: 256
      node_type: hipGraphNodeTypeMemFree
    effect: []
    steps:
      - call:
          nodeParams: out(an_allocation)
      - let: {block: nodeParams.alloc.dptr}
      - let:
          writer: hipGraphAddMemcpyNode1D(_, g, [pGraphNode], 1, block, a, 256, hipMemcpyDefault)
      - let:
          reader: hipGraphAddMemcpyNode1D(_, g, [writer], 1, b, block, 256, hipMemcpyDefault)
      - call:
          nodeParams: {type: hipGraphNodeTypeMemFree, free: {dptr: block}}
          pDependencies: [reader]
          numDependencies: 1
        effect: copy(b, a, 256)

  box:
    params: {node_kind: [memcpy]}
    given:
      source: pitched(device, 64, 6, 5)
      target: pitched(pageable, 96, 8, 4)
    args:
      nodeParams.memcpy.copyParams:
        srcPtr: source
        srcPos: {x: 3, y: 2, z: 3}
        dstPtr: target
        dstPos: {x: 9, y: 1, z: 2}
        extent: {width: 21, height: 3, depth: 2}
        kind: hipMemcpyDeviceToHost

  between-arrays:
    params: {node_kind: [memcpy]}
    given:
      source: array(1, 32, 4)
      target: array(1, 32, 4)
    args:
      nodeParams.memcpy.copyParams: {srcArray: source, dstArray: target, extent: {width: 21, height: 3, depth: 1}, kind: hipMemcpyDeviceToDevice}

  kernel:
    requires: [kernels]
    given: &kernel
      node_type: hipGraphNodeTypeKernel
      # AMD's kernel nodes take a module's function. CUDA's take a host function, and from 12.8 a library's kernel.
      code: hipLibraryLoadData(_, kernel_image(), null, null, 0, null, null, 0) if nvidia else hipModuleLoadData(_, kernel_image())
      described:
        type: hipGraphNodeTypeKernel
        kernel:
          func: >-
            hipLibraryGetKernel(_, code, 'hipspec_fill') if since(nvidia, 12, 8) else
            host_symbol('hipspec_fill') if nvidia else hipModuleGetFunction(_, code, 'hipspec_fill')
          gridDim: {x: 2, y: 1, z: 1}
          blockDim: {x: 64, y: 1, z: 1}
          kernelParams:
            - out(b, hipDeviceptr_t)
            - out(0x5A5A5A5A, uint32_t)
            - out(32, size_t)

  allocate-for-peers:
    summary: An allocation on each of two devices keeps its place, and the access that it gives the other.
    devices: 2
    given:
      places: "each(i, 2, {type: hipMemLocationTypeDevice, id: dev[i]})"
      requests: >-
        each(i, 2, {type: hipGraphNodeTypeMemAlloc, alloc: {
          poolProps: {allocType: hipMemAllocationTypePinned, location: places[i]},
          accessDescs: [{flags: hipMemAccessFlagsProtReadWrite, location: places[1 - i]}],
          accessDescCount: 1,
          bytesize: 256}})
    effect: []
    steps:
      - for: {i: 2}
        steps:
          - call:
              nodeParams: out(requests[i])
          - let:
              kept: hipGraphMemAllocNodeGetParams(pGraphNode, _)
          - check: kept.poolProps.location.id == dev[i]
          - check: kept.accessDescCount == 1
          - check: kept.accessDescs[0].flags == hipMemAccessFlagsProtReadWrite
          - check: kept.accessDescs[0].location.type == hipMemLocationTypeDevice and kept.accessDescs[0].location.id == dev[1 - i]
    then: []

  kernel-with-packed-arguments:
    requires: [kernels]
    given:
      <<: *kernel
      values: buffer(pageable, 32)
    before:
      - write(values, b, 1, 8)
      - write(values + 8, 0x5A5A5A5A, 1, 8)
      - write(values + 16, 32, 1, 8)
      - write(values + 24, 24, 1, 8)
    args:
      nodeParams.kernel.kernelParams: null
      nodeParams.kernel.extra: [HIP_LAUNCH_PARAM_BUFFER_POINTER, values, HIP_LAUNCH_PARAM_BUFFER_SIZE, values + 24, HIP_LAUNCH_PARAM_END]

  whole-row: &copy-node
    params: {node_kind: [memcpy]}
  long-row: *copy-node
  whole-box: *copy-node
  large-box: *copy-node
  each-stated-direction: *copy-node
  across-devices: *copy-node
  large-copy:
    <<: *copy-node
    requires: &only-amd
      - amd and not sim # To save time, as for the functions that change a node.
  large-fill:
    requires: *only-amd

  keeps-its-place:
    given:
      paint: {dst: b, value: 0x5A5A, elementSize: 2, width: 64, height: 1, pitch: 128}
    bugs: [amd-pinned-fill-node-runs-early]

negative:
  null-parameters:
    args: {nodeParams: null}
    expect: hipErrorInvalidValue
  unknown-type:
    args: {nodeParams.type: 99}
    expect: hipErrorInvalidValue
  memset-of-nothing:
    args: {nodeParams.memset.dst: null}
    expect: hipErrorInvalidValue
  copy-from-nothing:
    params: {node_kind: [memcpy]}
    args: {nodeParams.memcpy.copyParams.srcPtr.ptr: null}
    expect: hipErrorInvalidValue
  null-host-function:
    params: {node_kind: [host]}
    args: {nodeParams.host.fn: null}
    expect: hipErrorInvalidValue
  null-child:
    params: {node_kind: [child]}
    args: {nodeParams.graph.graph: null}
    expect: hipErrorInvalidValue
  null-event:
    params: {tag: [hipGraphNodeTypeEventRecord, hipGraphNodeTypeWaitEvent]}
    args:
      nodeParams: {type: tag}
    expect: hipErrorInvalidValue
  memset-too-wide:
    args: {nodeParams.memset.width: 1MiB}
    expect: hipErrorInvalidValue
  memset-too-tall:
    args: {nodeParams.memset.height: 1MiB}
    expect: hipErrorInvalidValue
  memset-rows-too-far-apart:
    args: {nodeParams.memset.pitch: 1MiB}
    expect: hipErrorInvalidValue
  unknown-copy-kind:
    params: {node_kind: [memcpy]}
    args: {nodeParams.memcpy.copyParams.kind: 99}
    expect: hipErrorInvalidMemcpyDirection
  src-wider-than-its-pitch:
    params: {node_kind: [memcpy]}
    args: {nodeParams.memcpy.copyParams.srcPtr.xsize: 1MiB}
    expect: {nvidia: hipSuccess, default: hipErrorInvalidPitchValue}
  dst-wider-than-its-pitch:
    params: {node_kind: [memcpy]}
    args: {nodeParams.memcpy.copyParams.dstPtr.xsize: 1MiB}
    expect: {nvidia: hipSuccess, default: hipErrorInvalidPitchValue}
  copy-with-flags:
    params: {node_kind: [memcpy]}
    args: {nodeParams.memcpy.flags: 1}
    expect: hipErrorInvalidValue
    bugs: [amd-copy-node-flags-unchecked]
  too-much-shared-memory:
    requires: [kernels]
    given: *kernel
    args: {nodeParams.kernel.sharedMemBytes: 1MiB}
    expect: hipErrorInvalidValue

unobservable:
  ignore nodeParams.extSem*: An external semaphore comes from a graphics API, which a spec cannot call.
  ignore nodeParams.alloc.poolProps.handleTypes: A graph's memory cannot be exported.
  ignore nodeParams.alloc.poolProps.win32SecurityAttributes: A graph's memory cannot be exported.
  ignore nodeParams.alloc.poolProps.maxSize: It limits a pool, and the node makes none.
