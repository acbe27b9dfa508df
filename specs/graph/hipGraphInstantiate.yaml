api: hipGraphInstantiate
summary: Makes an executable graph from a graph.
include:
  - on-each-device
  - from-threads
  - graph-of-every-node
  - instantiates-a-graph
  - graph-shapes:
      use:
        graph: shaped
      run:
        - hipGraphLaunch(pGraphExec, s)
      lengths: [1100, 60000]
  - harmless-during-capture

args:
  pGraphExec: _
  graph: g
  pErrorNode: null
  pLogBuffer: null
  bufferSize: 0

effect:
  - fill(a, 0x5A, 100)
  - copy(b, a, 256)
  - fill(note, 7, 1, 4)

cases:
  with-a-log:
    summary: Room for a diagnosis is accepted, and nothing is written past it.
    args:
      pErrorNode: out(null)
      pLogBuffer: out(each(i, 32, 1))
      bufferSize: 16
    after:
      - check: pErrorNode == null
      - check: untouched(pLogBuffer) or pLogBuffer[0] == 0
      - for: {i: 16}
        steps:
          - check: pLogBuffer[16 + i] == 1

  allocating-graph-again:
    summary: A graph that allocates can be instantiated again once its executable is destroyed.
    given:
      allocation: hipGraphAddMemAllocNode(_, g, [waiter], 1, out(request))
    before:
      - hipGraphAddMemFreeNode(_, g, [allocation.pGraphNode], 1, allocation.pNodeParams.dptr)
      - hipGraphExecDestroy(hipGraphInstantiate(_, g, null, null, 0))
    bugs: [amd-allocating-graph-stays-instantiated]

  very-long:
    # To save time, the longest is left to AMD's runtime, which is known to walk graphs by recursion.
    requires:
      - length < 60000 or amd and not sim
    bugs:
      - id: amd-instantiation-recurses
        when: length == 60000

  beside-a-capture:
    requires: [amd] # CUDA refuses it, as a call that is unsafe during a capture.

unobservable:
  ignore bufferSize: No runtime writes a log.
  leave pLogBuffer unwritten: No runtime writes a log.
  leave pErrorNode unwritten: No runtime names a node.
