api: hipGraphExecChildGraphNodeSetParams
summary: Gives the nodes inside a child graph node of an executable graph the parameters of another graph.
include:
  - on-each-device
  - changes-an-executable-node
  - changes-a-working-node:
      varied: call
      launched: exec
  - harmless-during-capture
omit: [changed-while-disabled]

params:
  bytes: [256, 100]

given:
  old: buffer(device, 256)
  b: buffer(device, 256)
  paint: {dst: old, value: 0x11, elementSize: 1, width: 256, height: 1}
  new_paint: {dst: b, value: 0x22, elementSize: 1, width: bytes, height: 1}
  child: hipGraphCreate(_, 0)
  painter: hipGraphAddMemsetNode(_, child, null, 0, paint)
  n: hipGraphAddChildGraphNode(_, g, null, 0, child)
  twin: hipGraphCreate(_, 0)
  new_painter: hipGraphAddMemsetNode(_, twin, null, 0, new_paint)

args:
  hGraphExec: exec
  node: n
  childGraph: twin

effect: fill(b, 0x22, bytes)

cases:
  new-graph-destroyed:
    steps:
      - call
      - hipGraphDestroy(twin)
  changed-before-each-launch:
    steps:
      - for: {round: 20}
        steps:
          - "hipGraphMemsetNodeSetParams(new_painter, {dst: b + round, value: round, elementSize: 1, width: 100, height: 1})"
          - call: {}
            effect: fill(b + round, round, 100)
          - hipGraphLaunch(exec, s)
          - hipStreamSynchronize(s)
  every-node-of-many:
    params:
      linked: {in-a-chain: true, side-by-side: false}
    given:
      source: buffer(device, 20)
      children: each(i, 2, hipGraphCreate(_, 0))
      nodes: each(i, 2, each(k, 20, hipGraphAddMemcpyNode1D(_, children[i], null, 0, [old, b][i] + k, source + k, 1, hipMemcpyDefault)))
      outer: hipGraphCreate(_, 0)
    setup:
      - for:
          i: 2 if linked else 0
        steps:
          - hipGraphAddDependencies(children[i], nodes[i], each(k, 19, nodes[i][k + 1]), 19)
      - let:
          parent: hipGraphAddChildGraphNode(_, outer, null, 0, children[0])
      - let:
          exec: hipGraphInstantiate(_, outer, null, null, 0)
    args:
      node: parent
      childGraph: children[1]
    effect: copy(b, source, 20)
  keeps-its-place:
    given:
      # A priority of its own keeps it out of the hardware queues of the other branches.
      s: hipStreamCreateWithPriority(_, hipStreamDefault, INT_MIN)
      lateness: 100 if amd and not since(7, 2) and (links.joins or links.readers > 1) else 2
    bugs:
      - id: amd-child-graph-ignores-other-branches
        when: links.joins and not since(6, 4) or links.readers > 1
  with-copies-and-a-kernel:
    summary: The graph is a clone that has run, and the new child's kernel is another function.
    requires: [kernels]
    params:
      queue: graph-streams
    given:
      s: queue
      input: buffer(pinned, 256)
      staged: buffer(device, 256)
      functions: [host_symbol('hipspec_fill'), host_symbol('hipspec_square')]
      arguments:
        - ["out(old, hipDeviceptr_t)", "out(0x11111111, uint32_t)", "out(64, size_t)"]
        - ["out(b, hipDeviceptr_t)", "out(staged, hipDeviceptr_t)", "out(256, size_t)"]
      children: each(i, 2, hipGraphCreate(_, 0))
      outer: hipGraphCreate(_, 0)
    setup:
      - write(input, 3, 256)
      - for: {i: 2}
        steps:
          - let:
              uploads: >-
                each(k, 2, hipGraphAddMemcpyNode1D(_, children[i], null, 0, staged + 128 * k, input + 128 * k, 128, hipMemcpyHostToDevice))
          - >-
            hipGraphAddKernelNode(_, children[i], uploads, 2,
              {func: functions[i], gridDim: {x: 2, y: 1, z: 1}, blockDim: {x: 64, y: 1, z: 1}, kernelParams: arguments[i]})
      - let:
          original: hipGraphAddChildGraphNode(_, outer, null, 0, children[0])
          clone: hipGraphClone(_, outer)
          exec: hipGraphInstantiate(_, clone, null, null, 0)
      - do: hipGraphLaunch(exec, s)
        effect:
          - copy(staged, input, 256)
          - fill(old, 0x11, 256)
      - hipStreamSynchronize(s)
    args:
      node: hipGraphNodeFindInClone(_, original, clone)
      childGraph: children[1]
    effect: fill(b, 9, 256)

negative:
  null-graph:
    args: {childGraph: null}
    expect: hipErrorInvalidValue
  one-node-more:
    before:
      - hipGraphAddMemsetNode(_, twin, [new_painter], 1, new_paint)
    expect: &mismatch {nvidia: hipErrorGraphExecUpdateFailure, default: hipErrorUnknown}
  one-node-fewer:
    before:
      - hipGraphDestroyNode(new_painter)
    expect: *mismatch
  node-type-changed:
    before:
      - hipGraphDestroyNode(new_painter)
      - hipGraphAddMemcpyNode1D(_, twin, null, 0, b, old, 256, hipMemcpyDeviceToDevice)
    expect: *mismatch
  node-of-another-type:
    before:
      - let:
          n: hipGraphAddEmptyNode(_, g, [n], 1)
          exec: hipGraphInstantiate(_, g, null, null, 0)
    expect: hipErrorInvalidValue
    bugs:
      - id: amd-node-type-unchecked
        when: not since(6, 4)
        fails: [hipErrorUnknown, hipSuccess, crash]
  the-parent:
    args: {childGraph: g}
    expect: *mismatch
