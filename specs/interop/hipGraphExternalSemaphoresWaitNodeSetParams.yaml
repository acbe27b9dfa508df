api: hipGraphExternalSemaphoresWaitNodeSetParams
summary: Changes the semaphores that a node waits for. Only a graphics API can make a semaphore, so the list is empty here.
include:
  - takes-a-semaphore-node: {add: hipGraphAddExternalSemaphoresWaitNode}

args:
  hNode: n
  nodeParams: {numExtSems: 0}

then:
  - check: hipGraphExternalSemaphoresWaitNodeGetParams(n, _).numExtSems == 0
  - hipGraphLaunch(hipGraphInstantiate(_, g, null, null, 0), s)
