format: 1
name: edited-graphs
summary: A graph that uploads, squares and downloads is launched, then rebuilt in part and launched again.
tags: [graph]
requires: [kernels]

params:
  origin: {built: 0, captured: 1, cloned: 2, child: 3}

given:
  s: hipStreamCreate(_)
  input: buffer(pinned, 256)
  staged: buffer(device, 256)
  result: buffer(device, 256)
  output: buffer(pinned, 256)
  squaring: &squaring
    func: host_symbol('hipspec_square')
    gridDim: {x: 2, y: 1, z: 1}
    blockDim: {x: 64, y: 1, z: 1}
    kernelParams:
      - out(result, hipDeviceptr_t)
      - out(staged, hipDeviceptr_t)
      - out(256, size_t)

# `g` is the graph that a case edits, and `whole` the one that it launches.
setup:
  - write(input, 3, 256)
  - if: origin == 1
    steps:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
      - hipMemcpyAsync(staged, input, 256, hipMemcpyHostToDevice, s)
      - hipLaunchKernel(squaring.func, squaring.gridDim, squaring.blockDim, squaring.kernelParams, 0, s)
      - hipMemcpyAsync(output, result, 256, hipMemcpyDeviceToHost, s)
      - let:
          g: hipStreamEndCapture(s, _)
  - if: origin != 1
    steps:
      - let:
          g: hipGraphCreate(_, 0)
          head: hipGraphAddMemcpyNode1D(_, g, null, 0, staged, input, 256, hipMemcpyHostToDevice)
      - hipGraphAddMemcpyNode1D(_, g, [hipGraphAddKernelNode(_, g, [head], 1, squaring)], 1, output, result, 256, hipMemcpyDeviceToHost)
  - let:
      whole: hipGraphClone(_, g) if origin == 2 else hipGraphCreate(_, 0) if origin == 3 else g
      g: hipGraphChildGraphNodeGetGraph(hipGraphAddChildGraphNode(_, whole, null, 0, g), _) if origin == 3 else whole
      upload: hipGraphGetRootNodes(g, _, out(1)).pRootNodes
      kernel: hipGraphNodeGetDependentNodes(upload, _, out(1)).pDependentNodes
      download: hipGraphNodeGetDependentNodes(kernel, _, out(1)).pDependentNodes
  - &launched
    do: hipGraphLaunch(hipGraphInstantiate(_, whole, null, null, 0), s)
    effect:
      - copy(staged, input, 256)
      - fill(result, 9, 256)
      - copy(output, result, 256)
  - hipStreamSynchronize(s)
  - verify(output)
  - write(output, 0, 256)

cases:
  kernel-inserted:
    params: &each-origin {origin: all}
    given:
      in_place:
        <<: *squaring
        kernelParams:
          - out(staged, hipDeviceptr_t)
          - out(staged, hipDeviceptr_t)
          - out(256, size_t)
    steps:
      - hipGraphRemoveDependencies(g, [upload], [kernel], 1)
      - check: hipGraphGetEdges(g, null, null, _) == 1 and hipGraphGetRootNodes(g, null, _) == 2
      - hipGraphAddDependencies(g, [hipGraphAddKernelNode(_, g, [upload], 1, in_place)], [kernel], 1)
      - check: hipGraphGetEdges(g, null, null, _) == 3 and hipGraphGetNodes(g, null, _) == 4
      - do: hipGraphLaunch(hipGraphInstantiate(_, whole, null, null, 0), s)
        effect:
          - fill(staged, 9, 256)
          - fill(result, 81, 256)
          - copy(output, result, 256)
  kernel-replaced:
    params: *each-origin
    steps:
      - hipGraphDestroyNode(kernel)
      - check:
          - hipGraphGetNodes(g, null, _) == 2 and hipGraphGetRootNodes(g, null, _) == 2
          - hipGraphGetEdges(g, null, null, _) == 0
          - hipGraphNodeGetDependentNodes(upload, null, _) == 0 and hipGraphNodeGetDependencies(download, null, _) == 0
      - let:
          copier: hipGraphAddMemcpyNode1D(_, g, [upload], 1, result, staged, 256, hipMemcpyDeviceToDevice)
      - hipGraphAddDependencies(g, [copier], [download], 1)
      - do: hipGraphLaunch(hipGraphInstantiate(_, whole, null, null, 0), s)
        effect:
          - copy(result, staged, 256)
          - copy(output, result, 256)
  nodes-appended:
    params: *each-origin
    given:
      note: buffer(pinned, 16)
      work: host_function(note, 7, 4)
      host_call: {fn: work.function, userData: work.data}
      paint: {dst: result, value: 0x5A, elementSize: 1, width: 256, height: 1}
    steps:
      - let:
          painter: hipGraphAddMemsetNode(_, g, [hipGraphAddEmptyNode(_, g, [download], 1)], 1, paint)
          caller: hipGraphAddHostNode(_, g, [painter], 1, host_call)
          copier: hipGraphAddMemcpyNode1D(_, g, [caller], 1, result, note, 16, hipMemcpyHostToDevice)
      - check:
          - hipGraphNodeGetType(upload, _) == hipGraphNodeTypeMemcpy and hipGraphNodeGetType(kernel, _) == hipGraphNodeTypeKernel
          - hipGraphNodeGetType(painter, _) == hipGraphNodeTypeMemset and hipGraphNodeGetType(caller, _) == hipGraphNodeTypeHost
      - do: hipGraphLaunch(hipGraphInstantiate(_, whole, null, null, 0), s)
        effect:
          - copy(output, result, 256)
          - fill(result, 0x5A, 256)
          - fill(note, 7, 4, 4)
          - copy(result, note, 16)
  cycle-made-and-broken:
    params:
      origin: all
      cycle: {without-a-root: 0, behind-the-root: 1, beside-the-root: 2}
      broken_at: {an-edge: 0, a-node: 1}
    steps:
      - let:
          tail: hipGraphAddEmptyNode(_, g, null, 0) if cycle == 2 else download
          head: upload if cycle == 0 else kernel if cycle == 1 else tail
          link: hipGraphAddEmptyNode(_, g, [tail], 1)
      - hipGraphAddDependencies(g, [link], [head], 1)
      - do: hipGraphInstantiate(_, whole, null, null, 0)
        expect: hipErrorInvalidValue
      - hipGraphRemoveDependencies(g, [link], [head], 1) if broken_at == 0 else hipGraphDestroyNode(link)
      - *launched
    bugs:
      - id: amd-child-cycle-unchecked
        when: origin == 3
  updated-to-another-kernel:
    params: {origin: [built, captured, cloned]}
    given:
      filling:
        <<: *squaring
        func: host_symbol('hipspec_fill')
        kernelParams:
          - out(result, hipDeviceptr_t)
          - out(0x07070707, uint32_t)
          - out(64, size_t)
    steps:
      - let:
          execs: each(i, 2, hipGraphInstantiate(_, g, null, null, 0))
          twin: hipGraphClone(_, g)
      - hipGraphKernelNodeSetParams(hipGraphNodeFindInClone(_, kernel, twin), filling)
      - hipGraphExecUpdate(execs[0], twin, _, _)
      - hipGraphExecKernelNodeSetParams(execs[1], kernel, filling)
      - for: {i: 2}
        steps:
          - do: hipMemsetAsync(result, 0, 256, s)
            effect: fill(result, 0, 256)
          - do: hipGraphLaunch(execs[i], s)
            effect:
              - fill(result, 7, 256)
              - copy(output, result, 256)
          - hipStreamSynchronize(s)
          - verify([result, output])
  timed-by-its-own-events:
    params:
      origin: [built, cloned]
      event_flags: [hipEventDefault, hipEventBlockingSync, hipEventDisableTiming]
    given:
      start: hipEventCreateWithFlags(_, event_flags)
      stop: hipEventCreateWithFlags(_, event_flags)
    steps:
      - hipGraphAddDependencies(g, [hipGraphAddEventRecordNode(_, g, null, 0, start)], [upload], 1)
      - hipGraphAddEventRecordNode(_, g, [download], 1, stop)
      - *launched
      - hipEventSynchronize(stop)
      - verify(output)
      - if: event_flags == hipEventDisableTiming
        steps:
          - do: hipEventElapsedTime(_, start, stop)
            expect: hipErrorInvalidHandle
      - if: event_flags != hipEventDisableTiming
        steps:
          - check: hipEventElapsedTime(_, start, stop) > 0
  launched-on-another-device:
    summary: Another device is current when the graph is instantiated and launched, in a stream of that device.
    devices: 2
    params: {origin: [built, captured, cloned]}
    steps:
      - hipSetDevice(dev[1])
      - hipDeviceEnablePeerAccess(dev[0], 0)
      - do: hipGraphLaunch(hipGraphInstantiateWithFlags(_, whole, 0), hipStreamCreate(_))
        effect: copy(output, result, 256)
