api: hipGraphAddChildGraphNode
summary: Adds a node that runs a copy of another graph.
include:
  - adds-a-node: {type: hipGraphNodeTypeGraph}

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
