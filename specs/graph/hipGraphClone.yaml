api: hipGraphClone
summary: Makes an independent graph with the same nodes and edges.
include: [graph-of-every-node]

given:
  s: hipStreamCreate(_)

args:
  pGraphClone: _
  originalGraph: g

effect:
  - fill(a, 0x5A, 100)
  - copy(b, a, 256)
  - fill(note, 7, 1, 4)

then:
  - check:
      - pGraphClone != g
      - hipGraphGetNodes(pGraphClone, null, _) == 7
      - hipGraphGetEdges(pGraphClone, null, null, _) == 6
      - hipGraphGetRootNodes(pGraphClone, null, _) == 1
  - hipGraphLaunch(hipGraphInstantiate(_, pGraphClone, null, null, 0), s)

cases:
  original-destroyed:
    steps:
      - call
      - hipGraphDestroy(g)
  original-loses-a-node:
    steps:
      - call
      - hipGraphDestroyNode(copier)
  original-loses-an-edge:
    steps:
      - call
      - hipGraphRemoveDependencies(g, [painter], [copier], 1)
  original-gets-new-parameters:
    steps:
      - call
      - hipGraphMemcpyNodeSetParams1D(copier, a, b, 16, hipMemcpyDeviceToDevice)
  clone-changed:
    summary: The original still does what it did.
    then:
      - hipGraphDestroyNode(hipGraphNodeFindInClone(_, painter, pGraphClone))
      - hipGraphLaunch(hipGraphInstantiate(_, g, null, null, 0), s)
  clone-of-a-clone:
    args:
      originalGraph: hipGraphClone(_, g)
  child-graphs-are-cloned-too:
    after:
      - let:
          twin: hipGraphNodeFindInClone(_, parent, pGraphClone)
      - hipGraphAddEmptyNode(_, hipGraphChildGraphNodeGetGraph(parent, _), null, 0)
      - check: hipGraphGetNodes(hipGraphChildGraphNodeGetGraph(twin, _), null, _) == 0
  empty-graph:
    args:
      originalGraph: hipGraphCreate(_, 0)
    effect: []
    then:
      - check: hipGraphGetNodes(pGraphClone, null, _) == 0

negative:
  null-clone:
    args: {pGraphClone: null}
    expect: hipErrorInvalidValue
  null-original:
    args: {originalGraph: null}
    expect: hipErrorInvalidValue
  graph-that-allocates:
    given:
      request:
        poolProps:
          allocType: hipMemAllocationTypePinned
          location:
            type: hipMemLocationTypeDevice
            id: dev[0]
        bytesize: 256
    before:
      - hipGraphAddMemAllocNode(_, g, null, 0, out(request))
    expect: hipErrorNotSupported
