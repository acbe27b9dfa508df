api: hipGraphExternalSemaphoresSignalNodeGetParams
summary: Gives the semaphores that a node signals. Only a graphics API can make a semaphore, so the list is empty here.
include:
  - takes-a-semaphore-node: {add: hipGraphAddExternalSemaphoresSignalNode, parameters: params_out}

args:
  hNode: n
  params_out: _

then:
  - check: params_out.numExtSems == 0
