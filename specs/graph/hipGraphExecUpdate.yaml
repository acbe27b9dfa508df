api: hipGraphExecUpdate
summary: Gives an executable graph the parameters of a graph with the same shape.
include:
  - on-each-device
  - from-threads
  - graph-shapes:
      use:
        hGraphExec: hipGraphInstantiate(_, hipGraphClone(_, shaped), null, null, 0)
        hGraph: shaped
      run:
        - hipGraphLaunch(hGraphExec, s)
  - harmless-during-capture
tags: [graph]

params:
  to: [device, pinned]
  bytes: [256, 100]
  value: [0x22, 0x11]

# Two graphs of a fill, a copy and a host function, on buffers of their own. The executable is the first's.
given:
  s: hipStreamCreate(_)
  a: each(i, 2, buffer(device, 256))
  b: each(i, 2, buffer(to, 256))
  notes: buffer(pageable, 8)
  work: each(i, 2, host_function(notes + 4 * i, 7, 1))
  g: each(i, 2, hipGraphCreate(_, 0))
  paints: "each(i, 2, {dst: a[i], value: [0x11, value][i], elementSize: 1, width: 64, height: 1})"
  host_calls: "each(i, 2, {fn: work[i].function, userData: work[i].data})"
  painters: each(i, 2, hipGraphAddMemsetNode(_, g[i], null, 0, paints[i]))
  copiers: each(i, 2, hipGraphAddMemcpyNode1D(_, g[i], [painters[i]], 1, b[i], a[i], [256, bytes][i], hipMemcpyDefault))
  callers: each(i, 2, hipGraphAddHostNode(_, g[i], [copiers[i]], 1, host_calls[i]))
  exec: hipGraphInstantiate(_, g[0], null, null, 0)

args:
  hGraphExec: exec
  hGraph: g[1]
  hErrorNode_out: _
  updateResult_out: _

effect:
  - fill(a[1], value, 64)
  - copy(b[1], a[1], bytes)
  - fill(notes + 4, 7, 1, 4)

then:
  - check: updateResult_out == hipGraphExecUpdateSuccess
  - hipGraphLaunch(hGraphExec, s)

cases:
  from-its-own-graph:
    args:
      hGraph: g[0]
    effect: &old-work
      - fill(a[0], 0x11, 64)
      - copy(b[0], a[0], 256)
      - fill(notes, 7, 1, 4)
  from-a-clone:
    args:
      hGraph: hipGraphClone(_, g[1])
  new-graph-destroyed:
    steps:
      - call
      - hipGraphDestroy(g[1])
  old-graph-destroyed:
    before:
      - hipGraphDestroy(g[0])
  old-graph-is-unchanged:
    effect: *old-work
    then:
      - hipGraphLaunch(hipGraphInstantiate(_, g[0], null, null, 0), s)
  after-a-launch:
    before:
      - do: hipGraphLaunch(exec, s)
        effect: *old-work
      - hipStreamSynchronize(s)
  there-and-back:
    effect: *old-work
    steps:
      - call: {}
        effect: []
      - call:
          hGraph: g[0]

  inside-a-child-graph:
    given:
      outer: each(i, 2, hipGraphCreate(_, 0))
      parents: each(i, 2, hipGraphAddChildGraphNode(_, outer[i], null, 0, g[i]))
    args:
      hGraphExec: hipGraphInstantiate(_, outer[0], null, null, 0)
      hGraph: outer[1]
    bugs: [amd-update-skips-child-graph]

  captured-2d-fill:
    summary: A captured fill of a rectangle takes a new value, however its memory was allocated.
    requires:
      - amd or hipDriverGetVersion(_) >= 12060  # Drivers before 12.6 promise to change only a row.
    params:
      allocator: {hipMallocPitch: 0, hipMalloc: 1}
    given:
      plane: pitched(device, 512, 4) if allocator == 0 else buffer(device, 2KiB)
    effect: fill2d(plane, 512, 2, 100, 4)
    steps:
      - hipStreamBeginCapture(s, hipStreamCaptureModeThreadLocal)
      - hipMemset2DAsync(plane, 512, 1, 100, 4, s)
      - let:
          first: hipGraphInstantiate(_, hipStreamEndCapture(s, _), null, null, 0)
      - hipStreamBeginCapture(s, hipStreamCaptureModeThreadLocal)
      - hipMemset2DAsync(plane, 512, 2, 100, 4, s)
      - call:
          hGraphExec: first
          hGraph: hipStreamEndCapture(s, _)
    then:
      - hipGraphLaunch(first, s)
    bugs:
      - id: amd-fill-node-change-needs-pitch
        when: allocator == 1

  many-times:
    steps:
      - for: {round: 20}
        steps:
          - "hipGraphMemsetNodeSetParams(painters[1], {dst: a[1], value: round, elementSize: 1, width: 64, height: 1})"
          - call: {}
            effect: []
          - do: hipGraphLaunch(exec, s)
            effect:
              - fill(a[1], round, 64)
              - copy(b[1], a[1], bytes)
              - fill(notes + 4, 7, 1, 4)
          - hipStreamSynchronize(s)
          - verify(b)
    then: []
  every-node-of-many:
    params:
      linked: {in-a-chain: true, side-by-side: false}
    given:
      count: 260 if linked else 20
      source: buffer(device, count)
      targets: each(i, 2, buffer(device, count))
      many: each(i, 2, hipGraphCreate(_, 0))
      nodes: each(i, 2, each(k, count, hipGraphAddMemcpyNode1D(_, many[i], null, 0, targets[i] + k, source + k, 1, hipMemcpyDefault)))
    setup:
      - for:
          i: 2 if linked else 0
        steps:
          - hipGraphAddDependencies(many[i], nodes[i], each(k, count - 1, nodes[i][k + 1]), count - 1)
    args:
      hGraphExec: hipGraphInstantiate(_, many[0], null, null, 0)
      hGraph: many[1]
    effect: copy(targets[1], source, count)
  launch-under-way:
    summary: A launch that was made before the call keeps the old parameters.
    given:
      # Both graphs make the same call, which AMD would change in the earlier launch too.
      work: each(i, 2, host_function(notes, 7, 1))
    before:
      - delay(s, 2)
      - hipGraphLaunch(exec, s)
    effect: *old-work
    then: []

negative:
  null-executable:
    args: {hGraphExec: null}
    expect: hipErrorInvalidValue
  null-graph:
    args: {hGraph: null}
    expect: hipErrorInvalidValue
  one-node-more:
    before:
      - hipGraphAddEmptyNode(_, g[1], [callers[1]], 1)
    expect: hipErrorGraphExecUpdateFailure
    after: &count-differs
      - check: updateResult_out == hipGraphExecUpdateErrorTopologyChanged
      - check: hErrorNode_out == null
      - do: hipGraphLaunch(exec, s)
        effect: *old-work
  one-node-fewer:
    before:
      - hipGraphDestroyNode(callers[1])
    expect: hipErrorGraphExecUpdateFailure
    after: *count-differs
  one-edge-more:
    before:
      - hipGraphAddDependencies(g[1], [painters[1]], [callers[1]], 1)
    expect: hipErrorGraphExecUpdateFailure
    after:
      - check: updateResult_out == hipGraphExecUpdateErrorTopologyChanged
      - check: hErrorNode_out == callers[1]
  edge-moved:
    summary: The last node has as many dependencies as before, but another one.
    before:
      - hipGraphRemoveDependencies(g[1], [copiers[1]], [callers[1]], 1)
      - hipGraphAddDependencies(g[1], [painters[1]], [callers[1]], 1)
    expect: hipErrorGraphExecUpdateFailure
    after:
      - check: updateResult_out == hipGraphExecUpdateErrorTopologyChanged
    bugs: [amd-update-misses-moved-edge]
  node-type-changed:
    before: &new-type
      - hipGraphDestroyNode(callers[1])
      - let:
          changed: hipGraphAddMemsetNode(_, g[1], [copiers[1]], 1, paints[1])
    expect: hipErrorGraphExecUpdateFailure
    after:
      - check: updateResult_out == hipGraphExecUpdateErrorNodeTypeChanged
      - check: hErrorNode_out == changed
  refusal-changes-nothing:
    summary: The nodes before the one at fault keep their old parameters.
    before: *new-type
    expect: hipErrorGraphExecUpdateFailure
    after:
      - do: hipGraphLaunch(exec, s)
        effect: *old-work
    bugs: [amd-refused-update-is-partly-made]
  copy-direction-changed:
    before:
      - hipGraphMemcpyNodeSetParams1D(copiers[1], buffer(pinned, 256), a[1], 256, hipMemcpyDeviceToHost)
    expect: hipErrorGraphExecUpdateFailure
    after:
      - check: updateResult_out == hipGraphExecUpdateErrorParametersChanged
      - check: hErrorNode_out == copiers[1]
  # HIP's NVIDIA header stores through these two pointers without a check.
  null-error-node:
    requires: [amd]
    args: {hErrorNode_out: null}
    expect: hipErrorInvalidValue
  null-result:
    requires: [amd]
    args: {updateResult_out: null}
    expect: hipErrorInvalidValue
  graph-of-another-device:
    # On AMD a graph belongs to the device that was current when it was made.
    requires: [amd]
    devices: 2
    given:
      far: on(dev[1], hipGraphCreate(_, 0))
      far_painter: hipGraphAddMemsetNode(_, far, null, 0, paints[1])
      far_copier: hipGraphAddMemcpyNode1D(_, far, [far_painter], 1, b[1], a[1], bytes, hipMemcpyDefault)
      far_caller: hipGraphAddHostNode(_, far, [far_copier], 1, host_calls[1])
    args: {hGraph: far}
    expect: hipErrorGraphExecUpdateFailure
    after:
      - check: updateResult_out == hipGraphExecUpdateErrorUnsupportedFunctionChange
      - check: hErrorNode_out == far_painter
    bugs: [amd-early-refusal-not-recorded]
