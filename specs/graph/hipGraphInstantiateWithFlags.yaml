api: hipGraphInstantiateWithFlags
summary: Makes an executable graph from a graph, with flags.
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
  - harmless-during-capture

params:
  bits:
    none: 0
    auto-free: hipGraphInstantiateFlagAutoFreeOnLaunch
    node-priority: hipGraphInstantiateFlagUseNodePriority

args:
  pGraphExec: _
  graph: g
  flags: bits

effect:
  - fill(a, 0x5A, 100)
  - copy(b, a, 256)
  - fill(note, 7, 1, 4)

cases:
  auto-free-allows-a-relaunch:
    params: {bits: [auto-free]}
    given:
      allocation: hipGraphAddMemAllocNode(_, g, [waiter], 1, out(request))
    then:
      - for: {i: 3}
        steps:
          - hipGraphLaunch(pGraphExec, s)
          - hipStreamSynchronize(s)
      - hipFree(allocation.pNodeParams.dptr)

  two-flags:
    args:
      flags: hipGraphInstantiateFlagAutoFreeOnLaunch | hipGraphInstantiateFlagUseNodePriority
    # See the difference `two-flags`.
    expect: {nvidia: hipSuccess, default: [hipErrorInvalidValue, hipSuccess]}

  beside-a-capture:
    requires: [amd] # CUDA refuses it, as a call that is unsafe during a capture.

negative:
  unknown-flags:
    params: {wrong: [0x100, 0x8000000000000000]}
    args: {flags: wrong}
    expect: hipErrorInvalidValue
  upload-without-a-stream:
    args: {flags: hipGraphInstantiateFlagUpload}
    expect: hipErrorInvalidValue
