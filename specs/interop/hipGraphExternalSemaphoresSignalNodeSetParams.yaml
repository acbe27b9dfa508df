api: hipGraphExternalSemaphoresSignalNodeSetParams
summary: Changes the semaphores that a node signals. Only a graphics API can make a semaphore, so the list is empty here.
include:
  - takes-a-semaphore-node: {add: hipGraphAddExternalSemaphoresSignalNode}

args:
  hNode: n
  nodeParams: {numExtSems: 0}

then:
  - check: hipGraphExternalSemaphoresSignalNodeGetParams(n, _).numExtSems == 0
  - hipGraphLaunch(hipGraphInstantiate(_, g, null, null, 0), s)
