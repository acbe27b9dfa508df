api: hipGraphAddExternalSemaphoresWaitNode
summary: Adds a node that waits for a list of semaphores. Only a graphics API can make a semaphore, so the list is empty here.
tags: [interop, graph]

params:
  counted: [2, 0]

given:
  g: hipGraphCreate(_, 0)
  s: hipStreamCreate(_)
  earlier: each(i, 3, hipGraphAddEmptyNode(_, g, null, 0))

args:
  pGraphNode: _
  graph: g
  pDependencies: earlier
  numDependencies: counted
  nodeParams: {numExtSems: 0}

then:
  - check: hipGraphNodeGetType(pGraphNode, _) == hipGraphNodeTypeExtSemaphoreWait
  - check: hipGraphGetNodes(g, null, _) == 4
  - for: {i: 3}
    steps:
      - check: hipGraphNodeGetDependentNodes(earlier[i], null, _) == (1 if i < counted else 0)
  - hipGraphLaunch(hipGraphInstantiate(_, g, null, null, 0), s)
  - hipStreamSynchronize(s)

bugs: &missing [amd-semaphore-nodes-missing]

# HIP has no call that succeeds, and so these have no control.
cases:
  null-node:
    args: {pGraphNode: null}
    <<: &refused
      expect: hipErrorInvalidValue
      bugs: *missing
  null-graph:
    args: {graph: null}
    <<: *refused
  null-parameters:
    args: {nodeParams: null}
    <<: *refused
  missing-dependencies:
    args: {pDependencies: null}
    <<: *refused
