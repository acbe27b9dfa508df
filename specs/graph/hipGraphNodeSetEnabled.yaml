api: hipGraphNodeSetEnabled
summary: Turns a node of an executable graph into an empty one, or back.
include:
  - on-each-device
  - graph-of-every-node
  - harmless-during-capture

params:
  which: {memset: 0, memcpy: 1}
  enabled: [0, 1, 2]
  earlier: {was-enabled: 1, was-disabled: 0}

given:
  s: hipStreamCreate(_)
  exec: hipGraphInstantiate(_, g, null, null, 0)

setup:
  - hipGraphNodeSetEnabled(exec, members[which], earlier)

args:
  hGraphExec: exec
  hNode: members[which]
  isEnabled: enabled

effect:
  - fill(a, 0x5A, 0 if which == 0 and enabled == 0 else 100)
  - copy(b, a, 0 if which == 1 and enabled == 0 else 256)
  - fill(note, 7, 1, 4)

then:
  - hipGraphLaunch(hGraphExec, s)

cases:
  only-this-executable:
    params: {which: all}
    effect: &everything
      - fill(a, 0x5A, 100)
      - copy(b, a, 256)
      - fill(note, 7, 1, 4)
    then:
      - hipGraphLaunch(hipGraphInstantiate(_, g, null, null, 0), s)
  launch-under-way:
    summary: A launch that was made before the call still runs the node.
    params: {which: all}
    before:
      - delay(s, 3)
      - hipGraphLaunch(exec, s)
    effect: *everything
    then: []
  stays-disabled-after-an-update:
    params: {which: all}
    steps:
      - call
      - hipGraphExecUpdate(exec, g, _, _)
  in-a-graph-with-branches:
    params: {which: all}
    given:
      branch: hipGraphAddEmptyNode(_, g, null, 0)
      forked: hipGraphInstantiate(_, g, null, null, 0)
    args: {hGraphExec: forked}
  switched-many-times:
    params: {which: all, branches: [1, 2]}
    given:
      branch: hipGraphAddEmptyNode(_, g, [painter], 1) if branches == 2 else null
    setup:
      - let:
          exec: hipGraphInstantiate(_, g, null, null, 0)
    effect: []
    steps:
      - for: {round: 24}
        steps:
          - do: hipMemsetAsync(a, round, 256, s)
            effect: fill(a, round, 256)
          - call: {isEnabled: round % 2}
          - check: hipGraphNodeGetEnabled(exec, hNode, _) == round % 2
          - do: hipGraphLaunch(exec, s)
            effect:
              - fill(a, 0x5A, 0 if which == 0 and isEnabled == 0 else 100)
              - copy(b, a, 0 if which == 1 and isEnabled == 0 else 256)
              - fill(note, 7, 1, 4)
          - hipStreamSynchronize(s)
          - verify([a, b])
    then: []
  keeps-its-edges:
    summary: A disabled node still orders the nodes before it ahead of those after it, also from one branch to another.
    params:
      between: {run-copy: 0, box-copy: 1, fill: 2, kernel: 3}
      enabled: [0, 1]
    given:
      # Several chains, so that some reader gets another stream than its writer.
      chains: 6
      source: buffer(device, 64 * chains)
      seen: buffer(device, 64 * chains)
      spare: buffer(device, 64 * chains)
      slow: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
      web: hipGraphCreate(_, 0)
      sides: each(i, chains, hipGraphAddEmptyNode(_, web, null, 0))
      waits: each(i, chains, hipGraphAddEventWaitNode(_, web, null, 0, e))
      writers: >-
        each(i, chains, hipGraphAddMemsetNode(_, web, [waits[i]], 1, {dst: source + 64 * i, value: 7, elementSize: 1, width: 64, height: 1}))
      links: >-
        each(i, chains,
          hipGraphAddMemcpyNode1D(_, web, [writers[i]], 1, spare + 64 * i, source + 64 * i, 64, hipMemcpyDefault) if between == 0 else
          hipGraphAddMemcpyNode(_, web, [writers[i]], 1, {
            srcPtr: {ptr: source + 64 * i, pitch: 32, xsize: 32, ysize: 2}, dstPtr: {ptr: spare + 64 * i, pitch: 32, xsize: 32, ysize: 2},
            extent: {width: 32, height: 2, depth: 1}, kind: hipMemcpyDefault}) if between == 1 else
          hipGraphAddMemsetNode(_, web, [writers[i]], 1, {dst: spare + 64 * i, value: 7, elementSize: 1, width: 64, height: 1}) if between == 2 else
          hipGraphAddKernelNode(_, web, [writers[i]], 1, {
            func: host_symbol('hipspec_fill'), gridDim: {x: 1, y: 1, z: 1}, blockDim: {x: 16, y: 1, z: 1},
            kernelParams: [out(spare + 64 * i, hipDeviceptr_t), out(0x07070707, uint32_t), out(16, size_t)]}))
      readers: each(i, chains, hipGraphAddMemcpyNode1D(_, web, [sides[i], links[i]], 2, seen + 64 * i, source + 64 * i, 64, hipMemcpyDefault))
    setup:
      - let:
          exec: hipGraphInstantiate(_, web, null, null, 0)
    effect: []
    steps:
      - for: {i: chains}
        steps:
          - call:
              hNode: links[i]
    then:
      # Long enough, where the order is known to be lost, for that to show on a busy machine too.
      - delay(slow, 200 if amd and not sim and between != 2 and enabled == 0 else 2)
      - hipEventRecord(e, slow)
      - do: hipGraphLaunch(exec, s)
        effect:
          - fill(source, 7, source.size)
          - fill(spare, 7, spare.size * enabled)
          - fill(seen, 7, seen.size)
    bugs:
      - id: amd-disabled-node-drops-edges
        when: between != 2 and enabled == 0

negative:
  null-executable:
    args: {hGraphExec: null}
    expect: hipErrorInvalidValue
  null-node:
    args: {hNode: null}
    expect: hipErrorInvalidValue
  node-that-cannot-be-disabled:
    params:
      other: {host: 2, empty: 3, child: 4, event-record: 5, event-wait: 6}
    args:
      hNode: members[other]
    expect: hipErrorInvalidValue
  node-added-later:
    args:
      hNode: hipGraphAddMemsetNode(_, g, null, 0, paint)
    expect: hipErrorInvalidValue
  node-of-a-clone:
    args:
      hNode: hipGraphNodeFindInClone(_, painter, hipGraphClone(_, g))
    expect: hipErrorInvalidValue
  destroyed-executable:
    requires:
      - amd and not since(7, 0)
    before:
      - hipGraphExecDestroy(exec)
    expect: hipErrorInvalidValue
  executable-of-another-graph:
    params:
      other_graph: {empty: 0, clone: 1}
    args:
      hGraphExec: hipGraphInstantiate(_, hipGraphClone(_, g) if other_graph == 1 else hipGraphCreate(_, 0), null, null, 0)
    expect: hipErrorInvalidValue
  destroyed-node:
    requires:
      - amd and not since(7, 0)
    params:
      with_its_graph: [false, true]
    before:
      - hipGraphDestroy(g) if with_its_graph else hipGraphDestroyNode(painter)
    expect: hipErrorInvalidValue
