api: hipGraphClone
summary: Makes an independent graph with the same nodes and edges.
include:
  - on-each-device
  - from-threads
  - graph-of-every-node
  - graph-shapes:
      use:
        originalGraph: shaped
      run:
        - hipGraphDestroy(shaped)
        - hipGraphLaunch(hipGraphInstantiate(_, pGraphClone, null, null, 0), s)
  - harmless-during-capture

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
  many-times:
    summary: Each clone has the parameters of its moment, whether it is made from the original or from the last clone.
    waive:
      given-back: The case repeats its call itself, and each further round would take long.
    params:
      generations: {of-the-original: false, of-the-last-clone: true}
    effect: []
    steps:
      - let: {last: g, last_painter: painter}
      - for: {round: 20}
        steps:
          - "hipGraphMemsetNodeSetParams(last_painter, {dst: a, value: round, elementSize: 1, width: 100, height: 1})"
          - call: {originalGraph: last}
          - do: hipGraphLaunch(hipGraphInstantiate(_, pGraphClone, null, null, 0), s)
            effect:
              - fill(a, round, 100)
              - copy(b, a, 256)
              - fill(note, 7, 1, 4)
          - hipStreamSynchronize(s)
          - verify(b)
          - if: generations
            steps:
              - let:
                  last_painter: hipGraphNodeFindInClone(_, last_painter, pGraphClone)
                  last: pGraphClone
    then: []
  holds-the-user-objects:
    given:
      holder: hipGraphCreate(_, 0)
    setup:
      - hipGraphRetainUserObject(holder, hipUserObjectCreate(_, work.data, work.function, 1, hipUserObjectNoDestructorSync), 1, hipGraphUserObjectMove)
    args: {originalGraph: holder}
    effect: []
    then:
      - hipGraphDestroy(holder)
      - delay(s, 2)
      - hipStreamSynchronize(s)
      - verify(note)
      - do: hipGraphDestroy(pGraphClone)
        effect: fill(note, 7, 1, 4)
      - delay(s, 0 if sim else 30) # No call waits for a destructor.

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
  destroyed-original:
    requires:
      - amd and not since(7, 0)
    before:
      - hipGraphDestroy(g)
    expect: hipErrorInvalidValue
