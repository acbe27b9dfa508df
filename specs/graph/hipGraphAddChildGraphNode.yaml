api: hipGraphAddChildGraphNode
summary: Adds a node that runs a copy of another graph.
include:
  - on-each-device
  - from-threads
  - adds-a-node: {type: hipGraphNodeTypeGraph}
  - orders-its-neighbours: {written: b}
  - adds-a-working-node:
      varied: call
  - graph-shapes:
      use:
        childGraph: shaped
      run:
        - hipGraphLaunch(hipGraphInstantiate(_, g, null, null, 0), s)
  - harmless-during-capture
omit: [many-in-a-chain, can-be-disabled]

params:
  to: [device, pinned, pageable]

given:
  a: buffer(device, 256)
  b: buffer(to, 256)
  child: hipGraphCreate(_, 0)
  paint: {dst: a, value: 0x5A, elementSize: 1, width: 100, height: 1}
  painter: hipGraphAddMemsetNode(_, child, null, 0, paint)
  copier: hipGraphAddMemcpyNode1D(_, child, [painter], 1, b, a, 256, hipMemcpyDefault)

args:
  pGraphNode: _
  graph: g
  pDependencies: null
  numDependencies: 0
  childGraph: child

effect:
  - fill(a, 0x5A, 100)
  - copy(b, a, 256)

cases:
  child-destroyed:
    steps:
      - call
      - hipGraphDestroy(child)
  child-changed:
    summary: The node keeps the graph as it was when it was added.
    steps:
      - call
      - hipGraphDestroyNode(copier)
  empty-child:
    args:
      childGraph: hipGraphCreate(_, 0)
    effect: []

  nested:
    params: {levels: [1, 4]}
    steps:
      - let: {inner: child}
      - for: {i: levels}
        steps:
          - let:
              outer: hipGraphCreate(_, 0)
          - hipGraphAddChildGraphNode(_, outer, null, 0, inner)
          - let: {inner: outer}
      - call: {childGraph: inner}

  between-two-nodes:
    summary: All of the child runs after the node's dependency, and before its dependent.
    params: {to: [device, pinned]}
    given:
      input: buffer(device, 256)
      output: buffer(device, 256)
      earlier: hipGraphAddMemcpyNode1D(_, g, null, 0, a, input, 256, hipMemcpyDefault)
    args: {pDependencies: [earlier], numDependencies: 1}
    steps:
      - effect: copy(a, input, 256)
      - call
      - do: hipGraphAddMemcpyNode1D(_, g, [pGraphNode], 1, output, b, 256, hipMemcpyDefault)
        effect: copy(output, b, 256)

  child-with-branches:
    summary: Every branch of the child runs after the node's dependency, and before its dependent.
    params: {late: [0, 2]}
    given:
      input: buffer(device, 256)
      output: buffer(device, 256)
      forked: hipGraphCreate(_, 0)
      parts: each(i, 4, hipGraphAddMemcpyNode1D(_, forked, null, 0, b + 64 * i, a + 64 * i, 64, hipMemcpyDefault))
    setup:
      # A captured delay describes a host node that takes its time.
      - hipStreamBeginCapture(s, hipStreamCaptureModeThreadLocal)
      - delay(s, 0 if sim else 2)
      - let:
          pause: hipGraphHostNodeGetParams(hipGraphGetNodes(hipStreamEndCapture(s, _), out([null]), out(1)).nodes[0], _)
      - hipGraphAddDependencies(forked, [hipGraphAddHostNode(_, forked, null, 0, pause)], [parts[late]], 1)
      - let:
          earlier: hipGraphAddMemcpyNode1D(_, g, [hipGraphAddHostNode(_, g, null, 0, pause)], 1, a, input, 256, hipMemcpyDefault)
    args: {childGraph: forked, pDependencies: [earlier], numDependencies: 1}
    effect:
      - copy(a, input, 256)
      - copy(b, a, 256)
      - copy(output, b, 256)
    steps:
      - call
      - hipGraphAddMemcpyNode1D(_, g, [pGraphNode], 1, output, b, 256, hipMemcpyDefault)
  children-in-branches:
    summary: One child runs after two others, and each of those before a child of its own.
    bugs: [amd-child-graph-ignores-other-branches]
    given:
      cells: buffer(device, 16 * 8)
      children: each(i, 5, hipGraphCreate(_, 0))
      copies: each(i, 5, hipGraphAddMemcpyNode1D(_, children[i], null, 0, cells + 16 * (i + 3), cells + [0, 16, 56, 48, 64][i], 16, hipMemcpyDefault))
    steps:
      - let: {made: []}
      - for: {i: 5}
        steps:
          - call:
              childGraph: children[i]
            effect: copy(cells + 16 * (i + 3), cells + [0, 16, 56, 48, 64][i], 16)
          - let:
              made: made + [pGraphNode]
      - hipGraphAddDependencies(g, [made[0], made[1], made[0], made[1]], [made[2], made[2], made[3], made[4]], 4)
    then:
      - hipGraphLaunch(hipGraphInstantiate(_, g, null, null, 0), s)

  keeps-its-place:
    given:
      # A priority of its own keeps it out of the hardware queues of the other branches.
      s: hipStreamCreateWithPriority(_, hipStreamDefault, INT_MIN)
      lateness: 100 if amd and not since(7, 2) and (links.joins or links.readers > 1) and way != 2 else 2
    bugs:
      - id: amd-child-graph-ignores-other-branches
        when: (links.joins and not since(6, 4) or links.readers > 1) and way != 2

  lattice-of-children:
    summary: Each of 24 children reads half of what each of its two dependencies wrote.
    given:
      cloth: buffer(device, 16 * 30)
      children: each(k, 24, hipGraphCreate(_, 0))
      copies: each(k, 24, hipGraphAddMemcpyNode1D(_, children[k], null, 0, cloth + 16 * (k + 6), cloth + 16 * k + 8, 16, hipMemcpyDefault))
    steps:
      - let: {made: []}
      - for: {k: 24}
        steps:
          - call:
              childGraph: children[k]
            effect: copy(cloth + 16 * (k + 6), cloth + 16 * k + 8, 16)
          - let:
              made: made + [pGraphNode]
      - hipGraphAddDependencies(g, made, each(k, 18, made[k + 6]), 18)
      - hipGraphAddDependencies(g, made, each(k, 19, made[k + 5]), 19)
    then:
      - hipGraphLaunch(hipGraphInstantiate(_, g, null, null, 0), s)
    bugs: [amd-many-child-graphs-crash, amd-child-graph-ignores-other-branches]

negative:
  null-child:
    args: {childGraph: null}
    expect: hipErrorInvalidValue
  child-that-allocates:
    given:
      request:
        poolProps:
          allocType: hipMemAllocationTypePinned
          location:
            type: hipMemLocationTypeDevice
            id: dev[0]
        bytesize: 256
    before:
      - hipGraphAddMemAllocNode(_, child, null, 0, out(request))
    expect: hipErrorNotSupported
    bugs: [amd-child-graph-may-allocate]
