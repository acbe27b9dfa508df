# How `hipspec new` fills in a call. A rule applies to a function whose name matches `for` and not `unless`, and that
# has an argument for each pattern in `with`. Those three are optional, and a twin (`_spt`) goes by its original's name.
#
#   args      a value for each argument that matches a pattern
#   cannot    arguments that the language cannot express, each with the reason
#   given     another way to make one of resources.yaml
#   effect, devices, requires, setup, then   as in a spec
#   declared  true if the rule is only for functions from a header. No rule with `for` is for those, nor any effect.
#             The fields of a header's structs get their values as arguments do
#   guess     what the author should confirm about this rule's args, effect and steps
#
# For `args`, `given`, `effect` and `devices` the first rule to offer a value wins, so the general rules come last.
# The other keys add up. An effect or step that names a `$role` (see roles.yaml) which no argument has is left out.
#
# A pattern is `names <roles> (types)`, or any of the three, with `|` between alternatives. A name may hold `*`, and its
# case is ignored. A role is written as in the catalog (docs/developing/catalog.md), but `of` is followed by the kind of an operand:
# `<pitch of source>`, `<out memory>`, `<handle[]>`; `<out>` is any output. A type is written as in C, or is one of
# `number`, `enum`, `struct`, `handle`, `pointer` and `output` (a pointer that can be written).

# ---- What a spec has no way to make

- cannot:
    (hipExternalMemory_t | hipExternalMemoryHandleDesc *): it comes from another API, such as Vulkan
    (hipExternalSemaphore_t | hipExternalSemaphoreHandleDesc *): it comes from another API, such as Vulkan
    extSemArray: it comes from another API, such as Vulkan
    nodeParams (hipExternalSemaphoreSignalNodeParams * | hipExternalSemaphoreWaitNodeParams *): its semaphores come from another API, such as Vulkan
    (hipGraphicsResource_t | hipGraphicsResource_t *): it comes from a graphics API
    (hipIpcMemHandle_t | hipIpcEventHandle_t): it has to come from another process
    fname|fileName: it names a file of device code, and a spec makes no files
    fatbin: it is a fat binary, and the built-in kernels are not one
- for: "*ExternalSemaphores*GetParams"
  cannot: {(hipGraphNode_t): "its semaphores come from another API, such as Vulkan"}
- for: hipGetTextureReference
  cannot: {symbol: the built-in code has no texture reference}
- for: hipLinkAddFile
  cannot: {path: "it needs code that is not yet linked, such as the group assembly-units has"}
- for: hipLinkAddData | hipLinkComplete
  cannot: {state: "it needs code that is not yet linked, such as the group assembly-units has"}
- for: hiprtcLinkAdd* | hiprtcLinkComplete
  cannot: {hip_link_state: "it needs code that is not yet linked, such as the group assembly-units has"}
- for: hipGLGetDevices | hipGraphicsGLRegister*
  cannot: {deviceList|buffer|image: it needs an OpenGL context}
- for: hipIpcClose*
  cannot: {devPtr: it has to come from another process}
- for: hipMem*Import*
  cannot: {shared_handle|osHandle|export_data: it has to come from another process}
- for: hipModuleGetTexRef | hipLibraryGetManaged
  cannot: {name: the built-in code object has no variable of this kind}

# ---- Graphs: the node that a function works on

- for: "*MemcpyNodeSetParams1D | *MemcpyNodeSetParams*Symbol"
  given: {n: "hipGraphAddMemcpyNode1D(_, g, null, 0, old_target, old_source, 64, hipMemcpyDeviceToDevice)"}
- for: hipDrv*MemcpyNode*Params
  given:
    n: "hipDrvGraphAddMemcpyNode(_, g, null, 0, {srcMemoryType: hipMemoryTypeDevice, srcDevice: a3d, srcPitch: a3d.pitch, srcHeight: 8, dstMemoryType: hipMemoryTypeDevice, dstDevice: old_target3d, dstPitch: old_target3d.pitch, dstHeight: 8, WidthInBytes: 48, Height: 6, Depth: 2}, context)"
- for: "*MemcpyNode*Params"
  given: {n: "hipGraphAddMemcpyNode(_, g, null, 0, old_copy)"}
- for: "*MemsetNode*Params | hipGraph*NodeSetParams | hipGraphNode*Enabled"
  unless: "*Kernel* | *Host* | *Child* | *BatchMemOp*"
  given: {n: "hipGraphAddMemsetNode(_, g, null, 0, old_fill)"}
- for: "*KernelNode*"
  given:
    n: hipGraphAddKernelNode(_, g, null, 0, old_launch)
    n2: hipGraphAddKernelNode(_, g, null, 0, old_launch)
  args: {hDst: n2}
- for: "*HostNode*Params"
  given: {n: "hipGraphAddHostNode(_, g, null, 0, {fn: old_callback.function, userData: old_callback.data})"}
- for: "*ChildGraphNode?et*"
  given: {n: "hipGraphAddChildGraphNode(_, g, null, 0, hipGraphClone(_, child))"}
- for: "*EventRecordNode?et*"
  given: {n: "hipGraphAddEventRecordNode(_, g, null, 0, e2)"}
- for: "*EventWaitNode?et*"
  given: {n: "hipGraphAddEventWaitNode(_, g, null, 0, e2)"}
- for: "*BatchMemOpNode*Params"
  given: {n: "hipGraphAddBatchMemOpNode(_, g, null, 0, {ctx: context, count: 1, paramArray: writes})"}
- for: "*MemAllocNodeGetParams"
  given: {n: "hipGraphAddMemAllocNode(_, g, null, 0, {poolProps: {allocType: hipMemAllocationTypePinned, location: place}, bytesize: 4KiB})"}
  then: [check: $result.bytesize == 4KiB]
- for: "*MemFreeNode*"
  given:
    n2: "hipGraphAddMemAllocNode(_, g, null, 0, out({poolProps: {allocType: hipMemAllocationTypePinned, location: place}, bytesize: 4KiB}))"
    n: hipGraphAddMemFreeNode(_, g, [n2.pGraphNode], 1, n2.pNodeParams.dptr)
- for: "*AddMemFreeNode"
  args: {"*dependencies (pointer)": [n2.pGraphNode], numDependencies: 1, (void *): n2.pNodeParams.dptr}
- for: "*MemFreeNodeGetParams"
  args: {dev_ptr: "out(_, hipDeviceptr_t)"}
  then: [check: $dev_ptr == n2.pNodeParams.dptr]

# ---- Graphs: queries

- {for: "*MemsetNodeGetParams", then: [check: $result.dst == old_target and $result.value == 9 and $result.width == 256]}
- {for: hipGraphMemcpyNodeGetParams, then: [check: $result.srcPtr.ptr == a3d and $result.extent.width == 48]}
- {for: hipDrvGraphMemcpyNodeGetParams, then: [check: $result.WidthInBytes == 48 and $result.Height == 6]}
- {for: "*HostNodeGetParams", then: [check: $result.userData == old_callback.data]}
- {for: "*KernelNodeGetParams", then: [check: $result.blockDim.x == 32]}
- {for: "*NodeGetEvent", then: [check: $result == e2]}
- {for: hipGraphEventRecordNodeSetEvent, then: [check: "hipGraphEventRecordNodeGetEvent($node, _) == $event"]}
- {for: hipGraphEventWaitNodeSetEvent, then: [check: "hipGraphEventWaitNodeGetEvent($node, _) == $event"]}
- {for: hipGraphNodeGetType, then: [check: $result == hipGraphNodeTypeEmpty]}
- {for: hipGraphNodeGetEnabled, then: [check: $result == 1]}
- for: hipGraphNodeSetEnabled
  args: {isEnabled: 0}
  then: [check: "hipGraphNodeGetEnabled($exec, $node, _) == 0"]
- for: hipGraphGetNodes | hipGraphGetRootNodes | hipGraphNodeGetDependencies
  args: {(size_t *): out(1), (hipGraphNode_t): n2}
  then: [check: $result == n]
- for: hipGraphNodeGetDependentNodes
  args: {(size_t *): out(1)}
  then: [check: $result == n2]
- for: hipGraphGetEdges
  args: {(size_t *): out(1)}
  then: [check: $from == n and $to == n2]
- for: hipGraphAddDependencies
  given: {n2: "hipGraphAddEmptyNode(_, g, null, 0)"}
  then: [check: "hipGraphGetEdges($graph, null, null, _) == 1"]
- for: hipGraphRemoveDependencies
  then: [check: "hipGraphGetEdges($graph, null, null, _) == 0"]
- for: hipGraphAddDependencies | hipGraphRemoveDependencies
  args: {from: [n], to: [n2], numDependencies: 1}
- {for: hipGraphDestroyNode, then: [check: "hipGraphGetNodes(g, null, _) == 0"]}
- for: hipGraphClone
  then: [check: "hipGraphNodeFindInClone(_, n, $result) != n", check: "hipGraphGetNodes($result, null, _) == 1"]
- for: hipGraphNodeFindInClone
  args: {clonedGraph: clone}
  then: [check: $result != n]
- for: hipGraphDebugDotPrint
  args: {path: "'/dev/null'"}
- for: hipGraphExecUpdate
  args: {hGraph: clone, hErrorNode_out: out(null)}
  then: [check: $updateResult_out == hipGraphExecUpdateSuccess]
- for: hipGraphInstantiate*
  args: {pErrorNode|pLogBuffer: null, bufferSize: 0, instantiateParams: "out({flags: 0})"}
- for: hipGraphInstantiate* | hipGraphLaunch | hipGraphUpload
  given: {n: "hipGraphAddMemsetNode(_, g, null, 0, {dst: b, elementSize: 1, value: 7, width: 256, height: 1, pitch: 256})"}
- for: hipGraphInstantiate*
  effect: fill(b, 7, 256)
  then: [check: "hipGraphNodeGetType(n, _) == hipGraphNodeTypeMemset", "hipGraphLaunch($result, s)", hipStreamSynchronize(s)]
- {for: hipGraphLaunch, effect: "fill(b, 7, 256)"}
- for: hipDevice?etGraphMemAttribute
  args: {attr: hipGraphMemAttrUsedMemHigh}
- {for: hipDeviceSetGraphMemAttribute, args: {value: "out(0, uint64_t)"}}
- {for: hipDeviceGetGraphMemAttribute, args: {value: "out(_, uint64_t)"}}
- for: "*UserObject*"
  args: {ptr: callback.data, count|initialRefcount: 1}
  effect: unspecified(on_host, 64)
  guess: the destructor runs, and writes to `on_host`, whenever the last reference goes.
- {for: hipUserObjectCreate, args: {flags: hipUserObjectNoDestructorSync}}
- {for: hipGraphReleaseUserObject, setup: ["hipGraphRetainUserObject(g, owned, 1, 0)"]}

# ---- Graphs: a node's work is done only when its graph is launched

- for: "*GraphAdd*Node* | *NodeSetParams*"
  unless: "*Kernel* | *Exec* | *MemAlloc* | *EventWait*"
  then:
    - hipGraphLaunch(hipGraphInstantiate(_, g, null, null, 0), s)
    - hipStreamSynchronize(s)
- for: "*GraphExec*NodeSetParams*"
  unless: "*Kernel*"
  then: ["hipGraphLaunch($exec, s)", hipStreamSynchronize(s)]
- for: "*GraphAdd*Node*"
  unless: "*MemFree*"
  then: [check: "hipGraphGetNodes($graph, null, _) == 1"]
- for: hipGraphKernelNodeSetParams
  then: [check: "hipGraphKernelNodeGetParams($node, _).blockDim.x == 64"]
- for: "*Memcpy*Node*"
  given: {a: "buffer(device, 4KiB)", b: "buffer(device, 4KiB)", a3d: "pitched(device, 256, 8, 4)", b3d: "pitched(device, 256, 8, 4)"}
  args: {kind: hipMemcpyDeviceToDevice}
- effect: fill($memset.dst, $memset.value, $memset.width, $memset.elementSize)
- {with: [(hipGraphNodeParams *)], effect: "fill(b, 7, 256)"}
- {with: [<struct> (hipHostNodeParams *)], effect: "fill(on_host, 7, 16, 4)"}
- {with: [<struct> (hipBatchMemOpNodeParams *)], effect: "fill(b, 7, 1, 4)"}

# ---- Capture

- for: hipStreamEndCapture | hipStreamGetCaptureInfo* | hipStreamIsCapturing | hipStreamUpdateCaptureDependencies
  setup: ["hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)"]
  args: {dependencies_out|numDependencies_out: null}
- {for: hipStreamGetCaptureInfo* | hipStreamIsCapturing, then: [check: $result == hipStreamCaptureStatusActive]}
- {for: hipStreamEndCapture, then: [check: "hipStreamIsCapturing($stream, _) == hipStreamCaptureStatusNone"]}
- for: hipStreamBeginCapture*
  args: {dependencyData: null}
  then: [check: "hipStreamIsCapturing($stream, _) == hipStreamCaptureStatusActive"]
- {for: hipStreamBeginCaptureToGraph, then: [check: "hipStreamEndCapture($stream, _) == $graph"]}
- for: hipThreadExchangeStreamCaptureMode
  args: {mode: out(hipStreamCaptureModeRelaxed)}
  then: [check: $mode == hipStreamCaptureModeGlobal]

# ---- Copies

- for: hipMemcpy*Peer*
  devices: 2
  given:
    a: buffer(device, 4KiB)
    b: on(dev[1], buffer(device, 4KiB))
    a3d: pitched(device, 256, 8, 4)
    b3d: on(dev[1], pitched(device, 256, 8, 4))
  args: {<device of destination>: "dev[1]"}
- {for: hipMemcpyHto*, given: {a: "buffer(pinned, 4KiB)"}}
- {for: "hipMemcpy?toH*", given: {b: "buffer(pinned, 4KiB)"}}
- for: hipMemcpy*
  with: [(hipMemcpyKind)]
  given:
    a: buffer(from_kind, 4KiB)
    b: buffer(to_kind, 4KiB)
    a2d: pitched(from_kind, 256, 16)
    b2d: pitched(to_kind, 256, 16)
- for: hipMemcpyAto* | hipMemcpy?toA* | hipMemcpyToArray | hipMemcpyFromArray
  given: {a_array: "array(1, 256)", b_array: "array(1, 256)"}
- with: [<height of destination>]
  args:
    <destination> (void *): b2d
    <source> (void *): a2d
    <pitch of destination>: b2d.pitch
    <pitch of source>: a2d.pitch
    <width | elements>: columns
    <height>: rows
- for: hipMemcpy2DArrayToArray
  effect: copy3d($dst, [$wOffsetDst, $hOffsetDst, 0], $src, [$wOffsetSrc, $hOffsetSrc, 0], [$width, $height, 1])
- {for: hipMemcpy2DToArray*, effect: "copy3d($dst, [$wOffset, $hOffset, 0], $src, [0, 0, 0], [$width, $height, 1])"}
- {for: hipMemcpy2DFromArray*, effect: "copy3d($dst, [0, 0, 0], $src, [$wOffset, $hOffset, 0], [$width, $height, 1])"}
- {for: hipMemcpy2DFromArray*, effect: "copy3d($dst, [0, 0, 0], $src, [$wOffsetSrc, $hOffsetSrc, 0], [$width, $height, 1])"}
- {effect: "copy2d($dst, $dst_pitch, $src, $spitch, $width, $height)"}
- for: hipMemcpyBatch*
  args: {dsts: [b], srcs: [a], sizes: [amount], count|numAttrs: 1, attrs: [srcAccessOrder: hipMemcpySrcAccessOrderStream], attrsIdxs: [0]}
  effect: each(i, $count, copy($dsts[i], $srcs[i], $sizes[i]))
- for: hipMemcpy3DBatch*
  args:
    numOps: 1
    opList:
      - src: {type: hipMemcpyOperandTypePointer, op: {ptr: {ptr: a}}}
        dst: {type: hipMemcpyOperandTypePointer, op: {ptr: {ptr: b}}}
        extent: {width: amount, height: 1, depth: 1}
        srcAccessOrder: hipMemcpySrcAccessOrderStream
  effect: copy(b, a, amount)
- {with: [<destination-symbol>], args: {<offset>: 0, <size>: amount}, effect: "copy(variable_bytes + $offset, $src, $bytes)"}
- {with: [<source-symbol>], args: {<offset>: 0, <size>: amount}, effect: "copy($dst, variable_bytes + $offset, $bytes)"}
- {for: hipMemcpy*Batch*, args: {failIdx: out(0)}}
- with: [<destination>, <source>]
  args: {<size>: amount, <offset | row-offset>: 0}
  effect: copy($dst, $src, $bytes)
- effect: copy2d($copy2d.dstDevice, $copy2d.dstPitch, $copy2d.srcDevice, $copy2d.srcPitch, $copy2d.WidthInBytes, $copy2d.Height)
- effect: copy3d($copy3d.dstPtr, $copy3d.dstPos, $copy3d.srcPtr, $copy3d.srcPos, $copy3d.extent)
- effect: copy3d(b3d, [0, 0, 0], a3d, [0, 0, 0], [$driver_copy3d.WidthInBytes, $driver_copy3d.Height, $driver_copy3d.Depth])

# ---- Fills

- {for: hipMemset*D16*, args: {value: "0x5a6b"}}
- {for: hipMemset*D32*, args: {value: "0x5a6b7c1d"}}
- with: [<value>, <size of destination | elements of destination | height of destination | extent of destination>]
  args: {<value>: "0x5a", <size | elements>: amount, (hipPitchedPtr): b3d, <extent>: {width: columns, height: rows, depth: 2}}
- with: [<extent of destination>]
  effect: fill3d($dst, $value, $extent)
- {for: hipMemsetD2D16*, effect: "fill2d($dst, $dst_pitch, $value, $width, $height, 2)"}
- {for: hipMemsetD2D32*, effect: "fill2d($dst, $dst_pitch, $value, $width, $height, 4)"}
- {effect: "fill2d($dst, $dst_pitch, $value, $width, $height)"}
- {for: hipMemsetD16*, effect: "fill($dst, $value, $bytes, 2)"}
- {for: hipMemsetD32*, effect: "fill($dst, $value, $bytes, 4)"}
- {effect: "fill($dst, $value, $bytes)"}
- for: hipStreamW*Value*
  given: {b: "buffer(pinned, 4KiB)"}
  args: {value: 7, mask: "0xff"}
- {for: hipStreamWriteValue32, effect: "fill($ptr, $value, 1, 4)"}
- {for: hipStreamWriteValue64, effect: "fill($ptr, $value, 1, 8)"}
- {for: hipStreamWaitValue*, setup: ["write(b, 7, 1, 8)"]}
- {for: hipStreamBatchMemOp, args: {count: 1, paramArray: writes}, effect: "fill(b, 7, 1, 4)"}

# ---- Allocation, and questions about memory

- {for: hipFreeHost | hipHostFree, given: {b: "hipHostMalloc(_, 4KiB, 0)"}}
- {for: hipFree, given: {b: "hipMalloc(_, 4KiB)"}}
- {for: hipFreeAsync | hipMemPoolExportPointer, given: {b: "hipMallocFromPoolAsync(_, 4KiB, pool, s)"}}
- for: hipFreeArray | hipArrayDestroy
  given: {a_array: "hipMallocArray(_, channel, 256, 16, 0)"}
- for: hipHostRegister | hipHostUnregister
  given: {b: "buffer(pageable, 4KiB)"}
- {for: hipHostRegister, then: [check: "hipPointerGetAttributes(_, $hostPtr).type == hipMemoryTypeHost"]}
- {for: hipHostUnregister, setup: ["hipHostRegister(b, 4KiB, 0)"]}
- {for: hipHostGet*, given: {b: "buffer(pinned, 4KiB)"}}
- {for: hipMallocManaged, args: {flags: hipMemAttachGlobal}, then: [let: {made: "track(managed, $result, $bytes)"}]}
- for: hipMalloc*Async
  then: [hipStreamSynchronize($stream)]
- for: hipMalloc | hipMalloc*Async | hipExtMallocWithFlags
  then: [let: {made: "track(device, $result, $bytes)"}]
- for: hipHostMalloc | hipHostAlloc | hipMallocHost | hipMemAllocHost
  then: [let: {made: "track(pinned, $result, $bytes)"}]
- {for: hipMallocPitch | hipMemAllocPitch, args: {elementSizeBytes: 4}, then: [check: $pitch >= 64]}
- {for: hipMalloc3D, then: [check: $result.pitch >= $extent.width]}
- {for: hipMemGetInfo, then: [check: $free <= $total and $total > 0]}
- {for: hipMemGetAddressRange, then: [check: $pbase == b and $psize == b.size]}
- {for: hipMemPtrGetInfo, then: [check: $result == b.size]}
- {for: hipPointerGetAttributes, then: [check: "$result.type == hipMemoryTypeDevice and $result.device == dev[0]"]}
- for: hipPointerGetAttribute
  args: {data: "out(_, hipDeviceptr_t)", attribute: HIP_POINTER_ATTRIBUTE_DEVICE_POINTER}
  then: [check: $data == b]
- for: hipDrvPointerGetAttributes
  args: {numAttributes: 1, attributes: [HIP_POINTER_ATTRIBUTE_DEVICE_POINTER], data: [on_host]}
  effect: fill(on_host, b, 1, 8)
- for: hipPointerSetAttribute
  args: {value: "out(1, int)", attribute: HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS}
- {for: hipArray*GetDescriptor, then: [check: $result.Width == 256 and $result.Height == 16]}
- {for: hipArrayGetInfo, then: [check: $extent.width == 256 and $extent.height == 16]}
- {for: hipGetChannelDesc, then: [check: $result.x == 8]}
- for: hipCreateChannelDesc
  args: {x: 8, y|z|w: 0, f: hipChannelFormatKindUnsigned}
  then: [check: returned.x == $x and returned.f == $f]

# ---- Managed memory

- for: hipMemAdvise* | hipMemPrefetch* | hipMemRange* | hipStreamAttachMemAsync | *MemDiscard*
  requires: [attribute(hipDeviceAttributeManagedMemory) != 0]
  given: {b: "buffer(managed, 4KiB)"}
- for: hipMemPrefetchBatch* | *MemDiscard*
  args: {dptrs|dev_ptrs: [b], sizes: [b.size], count|num*: 1, "*idxs": [0], "*locs (struct)": [place]}
- {for: "*MemDiscard*", effect: "unspecified(b, b.size)"}
- {for: hipStreamAttachMemAsync, args: {length: 0, flags: hipMemAttachSingle}}
- for: hipMemAdvise*
  then: [check: "hipMemRangeGetAttribute(out(_, int), 4, hipMemRangeAttributeReadMostly, $dev_ptr, $count) == 1"]
- for: hipMemRangeGetAttribute
  args: {data: "out(_, int)", data_size: 4, attribute: hipMemRangeAttributeReadMostly}
  then: [check: $data == 0]
- for: hipMemRangeGetAttributes
  args: {data: [on_host], data_sizes: [4], attributes: [hipMemRangeAttributeReadMostly], num_attributes: 1}
  effect: fill(on_host, 0, 1, 4)

# ---- Pools and virtual memory

- for: hipMemPoolSetAttribute
  args: {value: "out(1MiB, uint64_t)"}
  then: [check: "hipMemPoolGetAttribute(pool, $attr, out(_, uint64_t)) == 1MiB"]
- {for: hipMemPoolGetAttribute, args: {value: "out(_, uint64_t)"}, then: [check: $value == 0]}
- {for: hipMemPoolGetAccess, then: [check: $result == hipMemAccessFlagsProtReadWrite]}
- for: hipDeviceSetMemPool
  then:
    - check: hipDeviceGetMemPool(_, $device) == pool
    - hipDeviceSetMemPool($device, hipDeviceGetDefaultMemPool(_, $device))
- for: hipMem*Export*
  given:
    pool: "hipMemPoolCreate(_, {allocType: hipMemAllocationTypePinned, handleTypes: hipMemHandleTypePosixFileDescriptor, location: place})"
    backing: {type: hipMemAllocationTypePinned, requestedHandleType: hipMemHandleTypePosixFileDescriptor, location: place}
  args: {share* (void *): "out(_, int)"}
- {for: hipMem*SetAccess, args: {count: 1}}
- {for: hipMemAddressReserve, args: {alignment: 0, addr: null}}
- {for: hipMemAddressFree | hipMemMap, args: {(void *): reserved}}
- {for: hipMemGetHandleForAddressRange, args: {handle: "out(_, int)", handleType: hipMemRangeHandleTypeDmaBufFd}}
- for: hipMemAddress* | hipMemCreate | hipMemMap | hipMemUnmap | hipMem?etAccess | hipMemRetain*
  args: {(void *): mapped, size: granule}
- for: hipMemGetAccess
  setup: ["hipMemSetAccess(mapped, granule, {location: place, flags: hipMemAccessFlagsProtReadWrite}, 1)"]
  then: [check: $result == hipMemAccessFlagsProtReadWrite]
- {for: hipMemSetAccess, then: [check: "hipMemGetAccess(_, place, $ptr) == hipMemAccessFlagsProtReadWrite"]}
- {for: hipMemRetainAllocationHandle, then: [check: $result == physical]}
- {for: hipMemGetAllocationPropertiesFromHandle, then: [check: $prop.type == hipMemAllocationTypePinned]}

# ---- Streams and events

- {for: hipEventElapsedTime, args: {start: recorded, stop: later}, then: [check: $result >= 0]}
- {for: hipEventQuery | hipEventSynchronize | *WaitEvent, args: {(hipEvent_t): recorded}}
- {for: hipEventRecord*, then: [hipEventSynchronize($event), hipEventQuery($event)]}
- {for: hipIpcGetEventHandle, given: {e: "hipEventCreateWithFlags(_, hipEventInterprocess | hipEventDisableTiming)"}}
- {for: hipStreamCreate*, then: [hipStreamQuery($result)]}
- {for: hipStreamGetFlags | hipStreamGetPriority, then: [check: $result == 0]}
- {for: hipGetStreamDeviceId, then: [check: "returned == dev[0]"]}
- {for: hipStreamCopyAttributes, args: {src: s2}}
- for: hipStream?etAttribute
  args: {attr: hipLaunchAttributeSynchronizationPolicy, value: {syncPolicy: hipSyncPolicySpin}}
- {for: hipExtStreamCreateWithCUMask, args: {cuMaskSize: 1, cuMask: ["0xf"]}}
- for: hipExtStreamGetCUMask
  given: {s: "hipExtStreamCreateWithCUMask(_, 1, [0xf])"}
  args: {cuMaskSize: 32, cuMask: "out(each(i, 32, 0))"}
  then: [check: "$cuMask[0] == 0xf"]
- {for: hipStreamAddCallback, given: {callback: "stream_callback(on_host, 7, 16)"}}
- {with: [<user-data>], unless: hipUserObjectCreate, args: {<user-data>: callback.data}, effect: "fill(on_host, 7, 16, 4)"}
- {for: hipDeviceGetStreamPriorityRange, then: [check: $greatestPriority <= $leastPriority]}

# ---- Devices, peers and contexts

- for: "*Peer | *PeerAccess | *P2P* | hipExtGetLinkType*"
  devices: 2
  args: {peerDeviceId|dstDevice|device2: "dev[1]", peerCtx: "hipDevicePrimaryCtxRetain(_, dev[1])"}
- {for: "*PeerAccess", requires: [peers]}
- {for: hipDeviceDisablePeerAccess, setup: ["hipDeviceEnablePeerAccess(dev[1], 0)"]}
- for: hipGetDevice | hipDeviceGet | hipDeviceGetByPCIBusId | hipStreamGetDevice | *CtxGetDevice
  then: [check: "$result == dev[0]"]
- {for: hipGetDeviceCount, then: [check: $result == device_count]}
- {for: hipSetDevice, then: [check: hipGetDevice(_) == $deviceId]}
- {for: hipSetValidDevices, args: {device_arr: ["dev[0]"], len: 1}}
- {for: hipDeviceGetByPCIBusId, args: {pciBusId: "hipDeviceGetPCIBusId(out(each(i, 64, 0)), 64, dev[0])"}}
- {for: hipDeviceGetName | hipDeviceGetPCIBusId, args: {(char *): "out(each(i, 64, 0))", len: 64}, then: [check: len($result) > 0]}
- {for: hipChooseDevice, args: {prop: {major: 1}}, then: [check: $result >= 0 and $result < device_count]}
- {for: hipGetDeviceProperties, then: [check: $result.warpSize == attribute(hipDeviceAttributeWarpSize)]}
- for: hipDeviceSetLimit
  args: {value: 2KiB}
  then: [check: "hipDeviceGetLimit(_, $limit) == $value"]
- for: hipDeviceTotalMem | hipDeviceGetAttribute | hip*GetVersion | hipMemGetAllocationGranularity | *Occupancy* | hipFuncGetAttribute
  then: [check: $result > 0]
- {for: hipCtxDestroy | hipCtxPopCurrent, given: {context: "hipCtxCreate(_, 0, dev[0])"}}
- {for: hipCtxPopCurrent, then: [check: $result == context]}
- {for: hipCtxSetCurrent | hipCtxPushCurrent, then: [check: hipCtxGetCurrent(_) == $ctx]}
- {for: hipDevicePrimaryCtxRelease, setup: ["hipDevicePrimaryCtxRetain(_, dev[0])"]}
- {for: hipDevSmResourceSplit, args: {nbGroups: 1, groupParams: [smCount: 8]}}
- {for: hipDevSmResourceSplitByCount, args: {nbGroups: out(1), minCount: 8}}
- {for: hipGetErrorName | hipGetErrorString | hipApiName | hipKernelNameRef, then: [check: len(returned) > 0]}
- for: hipGetProcAddress | hipGetDriverEntryPoint
  args: {symbol: "'hipMalloc'", hipVersion: 600}
  requires: [amd]
  then: [check: $result != null]

# ---- Modules and launches

- for: "*Launch*Kernel* | hipLaunchByPtr"
  requires: [kernels]
  effect: fill(b, 7, 256, 4)
- for: hipSetupArgument
  setup: ["hipConfigureCall({x: 1, y: 1, z: 1}, {x: 64, y: 1, z: 1}, 0, null)"]
  args: {arg: "out(7, int)", size: 4}
- {for: hipExtLaunchKernel, args: {(hipEvent_t): null}}
- for: hipExtModuleLaunchKernel | hipHccModuleLaunchKernel
  args: {"*WorkSizeX": 64, "*WorkSizeY|*WorkSizeZ": 1, (hipEvent_t): null}
- for: hipModuleGetGlobal | hipLibraryGetGlobal
  args: {name: "'hipspec_global'"}
  then: [check: $bytes == 64]
- {for: hipModuleLoadData*, then: ["hipModuleGetFunction(_, $result, 'hipspec_fill')"]}
- {for: hipFuncGetAttributes, then: [check: $result.maxThreadsPerBlock > 0]}
- {for: hipKernelSetAttribute, args: {attrib: HIP_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES}}
- {for: hipLibraryEnumerateKernels, args: {numKernels: 1}}

# ---- hipRTC

- for: hiprtcCreateProgram
  args: {src: "'__global__ void nothing() {}'", name: "'nothing.hip'", numHeaders: 0, headers|includeNames: null}
  then: [check: $result != null, hiprtcDestroyProgram(out($result))]
- {for: hiprtcDestroyProgram, args: {prog: out(program)}}
- {for: hiprtcGet*, args: {(hiprtcProgram): compiled}}
- {for: hiprtcGetCodeSize, then: [check: $result > 0]}
- for: hiprtcGetCode | hiprtcGetBitcode | hiprtcGetProgramLog
  args: {(char *): "buffer(pageable, 1MiB)"}
  effect: unspecified($result, 1MiB)
  guess: room for all that it writes. Ask the function that gives its size.
- for: hiprtc*
  args:
    (hiprtcProgram): program
    (hiprtcLinkState): rtc_linker
    (hiprtcResult): HIPRTC_ERROR_INVALID_INPUT
    name_expression: "'nothing'"
    option_ptr|options_ptr|option_vals_pptr|option_values: null
    num_options: 0

# ---- Textures

- for: "*ResourceViewDesc"
  given:
    texture: "hipCreateTextureObject(_, in_array, {readMode: hipReadModeElementType}, {format: hipResViewFormatUnsignedChar1, width: 256, height: 16})"
  then: [check: $result.width == 256]
- {for: "*SurfaceObject", given: {a_array: "hipMallocArray(_, channel, 256, 16, hipArraySurfaceLoadStore)"}}
- {for: hipBindTexture2D | hipTexRefSetAddress2D, args: {(void *): b2d, pitch: b2d.pitch}}
- {for: hipTexRefSetBorderColor, args: {pBorderColor: [0.0, 0.25, 0.5, 1.0]}}
- {for: hipTexRefGetBorderColor, args: {pBorderColor: "out([1.0, 1.0, 1.0, 1.0])"}}
- {for: hipTexRefSetFormat, args: {NumPackedComponents: 1}}

# ---- Work in a stream has finished when the stream has

- {with: [<stream>], unless: hipMalloc*, then: [hipStreamSynchronize($stream)]}
- {for: hipGraphUpload, then: [hipStreamSynchronize($stream)]}

# ---- Functions from a header, whose roles are only guessed. The sizes are small, since they may count elements.

- declared: true
  guess: chosen from the name and the type.
  args:
    <out text>: out(each(i, 256, 0))
    <text> (pointer): "'text'"
    <source> (pointer): a
    <memory> (const void *): a
    <destination | memory> (pointer): b
    <size>: 64
    <pitch>: 128
    <width>: 16
    <height>: 4
    <value>: "0x5a"
    <depth | number | count>: 1

# ---- By role and type: outputs, handles and addresses

- args:
    <out> (output): _
    (hipStream_t): s
    (hipEvent_t): e
    childGraph: child
    (hipGraph_t): g
    (hipGraphNode_t): n
    (hipGraphExec_t): exec
    (hipUserObject_t): owned
    <destination> (hipArray_t): b_array
    (hipArray_t): a_array
    (hipMipmappedArray_t): mipmapped
    (hipMemPool_t): pool
    (hipMemGenericAllocationHandle_t): physical
    (hipModule_t): code
    (hipFunction_t): filler
    (hipLibrary_t): lib
    (hipKernel_t): lib_filler
    (hipLinkState_t): linker
    (hipCtx_t): context
    (hipExecutionCtx_t): green
    (hipDevResourceDesc_t): partition
    (hipTextureObject_t): texture
    (hipSurfaceObject_t): surface
    (hipHostFn_t | hipStreamCallback_t): callback.function
    <device>: dev[0]
    <kernel>: entry
    <symbol | destination-symbol | source-symbol>: variable
    <code>: kernel_image()
    kname|name (const char *): "'hipspec_fill'"
    <arguments>: filler_args
    <source> (void *): a
    <destination> (void *): b
- args:
    "*dependencies (hipGraphNode_t *)": null
    numDependencies: 0
    extra|*options|*Values|pResViewDesc (pointer): null
    num*Options: 0

# ---- By type: structs

- guess: a small, plain description. Fields that it does not name are zero.
  args:
    (hipMemcpy3DParms *): {srcPtr: a3d, dstPtr: b3d, extent: {width: columns, height: rows, depth: 2}, kind: hipMemcpyDeviceToDevice}
    (hipMemcpy3DPeerParms *):
      {srcPtr: a3d, srcDevice: "dev[0]", dstPtr: b3d, dstDevice: "dev[1]", extent: {width: columns, height: rows, depth: 2}}
    (hip_Memcpy2D *):
      srcMemoryType: hipMemoryTypeDevice
      srcDevice: a2d
      srcPitch: a2d.pitch
      dstMemoryType: hipMemoryTypeDevice
      dstDevice: b2d
      dstPitch: b2d.pitch
      WidthInBytes: columns
      Height: rows
    (HIP_MEMCPY3D *):
      srcMemoryType: hipMemoryTypeDevice
      srcDevice: a3d
      srcPitch: a3d.pitch
      srcHeight: a3d.height
      dstMemoryType: hipMemoryTypeDevice
      dstDevice: b3d
      dstPitch: b3d.pitch
      dstHeight: b3d.height
      WidthInBytes: columns
      Height: rows
      Depth: 2
    (hipMemsetParams *): {dst: b, elementSize: 1, value: 7, width: 256, height: 1, pitch: 256}
    (hipGraphNodeParams *): {type: hipGraphNodeTypeMemset, memset: {dst: b, elementSize: 1, value: 7, width: 256, height: 1, pitch: 256}}
    (hipHostNodeParams *): {fn: callback.function, userData: callback.data}
    (hipKernelNodeParams *): {func: entry, gridDim: {x: 1, y: 1, z: 1}, blockDim: {x: 64, y: 1, z: 1}, kernelParams: filler_args}
    (hipMemAllocNodeParams *): "out({poolProps: {allocType: hipMemAllocationTypePinned, location: place}, bytesize: 4KiB})"
    (hipBatchMemOpNodeParams *): {ctx: context, count: 1, paramArray: writes}
    (const hipLaunchAttributeValue *): {cooperative: 0}
    (hipLaunchConfig_t *): {gridDim: {x: 1, y: 1, z: 1}, blockDim: {x: 64, y: 1, z: 1}, stream: s}
    (HIP_LAUNCH_CONFIG *): {gridDimX: 1, gridDimY: 1, gridDimZ: 1, blockDimX: 64, blockDimY: 1, blockDimZ: 1, hStream: s}
    (hipLaunchParams *): {func: entry, gridDim: {x: 1, y: 1, z: 1}, blockDim: {x: 64, y: 1, z: 1}, args: filler_args, stream: s}
    (hipFunctionLaunchParams *):
      {function: filler, gridDimX: 1, gridDimY: 1, gridDimZ: 1, blockDimX: 64, blockDimY: 1, blockDimZ: 1, hStream: s, kernelParams: filler_args}
    <grid> (dim3): {x: 1, y: 1, z: 1}
    (dim3): {x: 64, y: 1, z: 1}
    (hipExtent): {width: 64, height: 16, depth: 4}
    (hipChannelFormatDesc *): channel
    (HIP_ARRAY_DESCRIPTOR *): {Width: 64, Height: 16, Format: HIP_AD_FORMAT_UNSIGNED_INT8, NumChannels: 1}
    (HIP_ARRAY3D_DESCRIPTOR *): {Width: 64, Height: 16, Depth: 4, Format: HIP_AD_FORMAT_UNSIGNED_INT8, NumChannels: 1}
    (hipMemLocation | hipMemLocation *): place
    (hipMemPoolProps *): {allocType: hipMemAllocationTypePinned, location: place}
    (hipMemAllocationProp *): backing
    (hipMemAccessDesc *): {location: place, flags: hipMemAccessFlagsProtReadWrite}
    (hipArrayMapInfo *): [{resourceType: hipResourceTypeArray, resource: {array: a_array}, memOperationType: hipMemOperationTypeUnmap}]
    (hipResourceDesc *): in_array
    (HIP_RESOURCE_DESC *): {resType: HIP_RESOURCE_TYPE_ARRAY, res: {array: {hArray: a_array}}}
    (hipTextureDesc *): {readMode: hipReadModeElementType}
    (HIP_TEXTURE_DESC *): {filterMode: HIP_TR_FILTER_MODE_POINT}
    (textureReference *): out(reference)
    input|resources (hipDevResource *): multiprocessors

# ---- By type: enums. A copy's direction is left to the runtime.

- args: {(hipMemcpyKind): hipMemcpyDefault}
- guess: one of several values. Make it a param to try the others.
  args:
    (hipDeviceAttribute_t): hipDeviceAttributeWarpSize
    (hipDeviceP2PAttr): hipDevP2PAttrAccessSupported
    (hipLimit_t): hipLimitStackSize
    (hipError_t): hipErrorInvalidValue
    (hipFuncCache_t): hipFuncCachePreferNone
    (hipSharedMemConfig): hipSharedMemBankSizeFourByte
    (hipStreamCaptureMode): hipStreamCaptureModeGlobal
    (hipLaunchAttributeID): hipLaunchAttributeCooperative
    (hipMemoryAdvise): hipMemAdviseSetReadMostly
    (hipMemPoolAttr): hipMemPoolAttrReleaseThreshold
    (hipMemAllocationType): hipMemAllocationTypePinned
    (hipMemAllocationHandleType): hipMemHandleTypePosixFileDescriptor
    (hipMemAllocationGranularity_flags): hipMemAllocationGranularityMinimum
    (hipFunction_attribute): HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK
    (hipFuncAttribute): hipFuncAttributeMaxDynamicSharedMemorySize
    (hipDevResourceType): hipDevResourceTypeSm
    (hipArray_Format): HIP_AD_FORMAT_UNSIGNED_INT8
    (hipTextureAddressMode): hipAddressModeClamp
    (hipTextureFilterMode): hipFilterModePoint

# ---- By role: numbers

- guess: chosen from the argument's role or name.
  args:
    <flags | offset | row-offset | shared-size>: 0
    <size> (size_t): 4KiB
    <width>: 64
    <height>: 16
    blockDimX|blockSize <block>: 64
    blockSizeLimit: 0
    <grid | block | count>: 1
    numBlocks|count (number): 1
    num*Levels (number): 2
    offset|level|priority (number): 0

# ---- All the rest

- args: {(output): _}
- guess: device memory. It may need another kind.
  args: {(void *): b}
- guess: nothing is known about this argument.
  args: {(number | enum): 0, (struct): {}, (pointer | handle): null}
