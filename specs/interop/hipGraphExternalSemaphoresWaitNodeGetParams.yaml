api: hipGraphExternalSemaphoresWaitNodeGetParams
summary: Gives the semaphores that a node waits for. Only a graphics API can make a semaphore, so the list is empty here.
include:
  - takes-a-semaphore-node: {add: hipGraphAddExternalSemaphoresWaitNode, parameters: params_out}

args:
  hNode: n
  params_out: _

then:
  - check: params_out.numExtSems == 0
