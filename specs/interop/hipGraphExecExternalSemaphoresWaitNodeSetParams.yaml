api: hipGraphExecExternalSemaphoresWaitNodeSetParams
summary: Changes what a node of an executable graph waits for. Only a graphics API can make a semaphore, so the list is empty here.
include:
  - takes-a-semaphore-node: {add: hipGraphAddExternalSemaphoresWaitNode}

args:
  hGraphExec: hipGraphInstantiate(_, g, null, null, 0)
  hNode: n
  nodeParams: {numExtSems: 0}

then:
  - hipGraphLaunch(hGraphExec, s)
  - hipStreamSynchronize(s)

cases:
  null-executable:
    args: {hGraphExec: null}
    expect: hipErrorInvalidValue
    bugs: [amd-semaphore-nodes-missing]
