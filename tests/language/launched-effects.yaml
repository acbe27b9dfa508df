# The effect of captured work, and of a node that is added or set, applies at each launch of its graph.
api: hipMemcpyAsync  #=> passed
given:
  a: buffer(pinned, 64)
  b: buffer(device, 64)
  c: buffer(device, 64)
  s: hipStreamCreate(_)
  g: hipGraphCreate(_, 0)
args: {dst: b, src: a, sizeBytes: 64, kind: hipMemcpyDefault, stream: s}
effect: copy(dst, src, sizeBytes)

cases:
  at-each-launch:  #=> passed
    setup: &captured
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
      - call
      - let:
          graph: hipStreamEndCapture(s, _)
      - let:
          exec: hipGraphInstantiateWithFlags(_, graph, 0)
          node: hipGraphGetNodes(graph, out([null]), out(1)).nodes[0]
    steps:
      - verify(b)
      - for: {i: 3}
        steps:
          - write(a, i, 64)
          - hipGraphLaunch(exec, s)
          - hipStreamSynchronize(s)
          - verify(b)
  in-a-stream-that-is-chosen:  #=> passed
    setup: *captured
    args:
      stream: null if s == hipStreamPerThread else s
    steps:
      - write(a, 1, 64)
      - hipGraphLaunch(exec, s)
  never-launched:  #=> passed
    setup: *captured
    steps:
      - hipDeviceSynchronize()
  under-a-condition:  #=> passed
    setup: *captured
    steps:
      - write(a, 1, 64)
      - if: attribute(hipDeviceAttributeWarpSize) == 0
        steps:
          - hipGraphLaunch(exec, s)
  from-a-thread:  #=> passed
    setup: *captured
    steps:
      - write(a, 1, 64)
      - thread:
          - hipGraphLaunch(exec, s)
        as: launcher
  disabled:  #=> passed
    setup: *captured
    steps:
      - hipGraphNodeSetEnabled(exec, node, 0)
      - hipGraphLaunch(exec, s)
      - hipStreamSynchronize(s)
      - verify(b)
      - hipGraphNodeSetEnabled(exec, node, 1)
      - hipGraphLaunch(exec, s)
  set-in-the-executable-only:  #=> passed
    setup: *captured
    steps:
      - do: hipGraphExecMemcpyNodeSetParams1D(exec, node, c, a, 64, hipMemcpyDefault)
        effect: copy(c, a, 64)
      - hipGraphLaunch(exec, s)
      - hipStreamSynchronize(s)
      - verify([b, c])
      - write(a, 1, 64)
      - hipGraphLaunch(hipGraphInstantiateWithFlags(_, graph, 0), s)
  a-changed-clone-updates-it:  #=> passed
    setup: *captured
    steps:
      - let:
          clone: hipGraphClone(_, graph)
      - do: hipGraphMemcpyNodeSetParams1D(hipGraphNodeFindInClone(_, node, clone), c, a, 64, hipMemcpyDefault)
        effect: copy(c, a, 64)
      - hipGraphLaunch(exec, s)
      - hipStreamSynchronize(s)
      - write(a, 1, 64)
      - hipGraphExecUpdate(exec, clone, _, _)
      - hipGraphLaunch(exec, s)
  in-the-order-of-the-edges:  #=> passed
    setup: *captured
    steps:
      - do: hipGraphAddMemcpyNode1D(_, g, null, 0, c, b, 64, hipMemcpyDefault)
        effect: copy(c, b, 64)
      - let:
          second: hipGraphGetNodes(g, out([null]), out(1)).nodes[0]
      - hipGraphAddDependencies(g, [hipGraphAddChildGraphNode(_, g, null, 0, graph)], [second], 1)
      - hipGraphLaunch(hipGraphInstantiateWithFlags(_, g, 0), s)
  a-kernel-again-and-again:  #=> passed
    requires: kernels
    steps:
      - call
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
      - launch(s, square, b, b, 64)
      - let:
          exec: hipGraphInstantiateWithFlags(_, hipStreamEndCapture(s, _), 0)
      - for: {i: 2}
        steps:
          - hipGraphLaunch(exec, s)
  a-false-effect:  #=> failed by data
    setup: *captured
    effect: copy(dst, src, 63)
    steps:
      - write(a, 1, 64)
      - hipGraphLaunch(exec, s)

  # A case that says for itself what its launches do keeps each effect where it is written.
  stated-alone:  #=> passed
    setup: *captured
    effect: []
    steps:
      - write(a, 1, 64)
      - hipGraphLaunch(exec, s)
      - effect: copy(b, a, 64)
  stated-by-a-capture-that-is-dropped:  #=> passed
    steps:
      - hipGraphAddMemcpyNode1D(_, g, null, 0, b, a, 64, hipMemcpyDefault)
      - hipGraphLaunch(hipGraphInstantiateWithFlags(_, g, 0), s)
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
      - call
      - hipGraphDestroy(hipStreamEndCapture(s, _))
  stated-again-for-a-second-launch:  #=> passed
    steps:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
      - call: {dst: c, src: b}
      - call
      - let:
          exec: hipGraphInstantiateWithFlags(_, hipStreamEndCapture(s, _), 0)
      - hipGraphLaunch(exec, s)
      - hipStreamSynchronize(s)
      - write(a, 1, 64)
      - hipGraphLaunch(exec, s)
      - effect:
          - copy(c, b, 64)
          - copy(b, a, 64)
