group: memory-node-limits
summary: What cannot be done to the graph `g` once the call has added a node that allocates or frees.

cases:
  limits-its-graph:
    params:
      use: {cloned: 0, as-a-child: 1, instantiated-twice: 2, edge-removed: 3, node-destroyed: 4}
    given:
      neighbour: hipGraphAddEmptyNode(_, g, null, 0)
    args: {pDependencies: [neighbour], numDependencies: 1}
    effect: []
    then:
      - if: use == 2
        steps:
          - hipGraphInstantiate(_, g, null, null, 0)
      - do: >-
          hipGraphClone(_, g) if use == 0 else
          hipGraphAddChildGraphNode(_, hipGraphCreate(_, 0), null, 0, g) if use == 1 else
          hipGraphInstantiate(_, g, null, null, 0) if use == 2 else
          hipGraphRemoveDependencies(g, [neighbour], [pGraphNode], 1) if use == 3 else
          hipGraphDestroyNode(pGraphNode)
        expect: hipErrorNotSupported
    bugs:
      - id: amd-child-graph-may-allocate
        when: use == 1
      - id: amd-allocating-graph-loses-edges
        when: use == 3
