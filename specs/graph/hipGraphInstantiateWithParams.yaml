api: hipGraphInstantiateWithParams
summary: Makes an executable graph from a graph, can upload it, and says why it failed.
include:
  - on-each-device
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
    upload: hipGraphInstantiateFlagUpload
    node-priority: hipGraphInstantiateFlagUseNodePriority

given:
  wishes:
    flags: bits
    uploadStream: s
    errNode_out: address(1)
    result_out: hipGraphInstantiateMultipleDevicesNotSupported

args:
  pGraphExec: _
  graph: g
  instantiateParams: out(wishes)

effect:
  - fill(a, 0x5A, 100)
  - copy(b, a, 256)
  - fill(note, 7, 1, 4)

then:
  - check:
      - instantiateParams.result_out == hipGraphInstantiateSuccess
      - instantiateParams.errNode_out == null
      - instantiateParams.flags == bits
      - instantiateParams.uploadStream == s
  - hipGraphLaunch(pGraphExec, s)

cases:
  auto-free-allows-a-relaunch:
    params: {bits: [auto-free]}
    given:
      allocation: hipGraphAddMemAllocNode(_, g, [waiter], 1, out(request))
    then:
      - for: {i: 2}
        steps:
          - hipGraphLaunch(pGraphExec, s)
          - hipStreamSynchronize(s)
      - hipFree(allocation.pNodeParams.dptr)
  beside-a-capture:
    requires: [amd] # CUDA refuses it, as a call that is unsafe during a capture.

negative:
  null-parameters:
    args: {instantiateParams: null}
    expect: hipErrorInvalidValue
  unknown-flags:
    args: {instantiateParams.flags: 0x100}
    expect: hipErrorInvalidValue
    after:
      - check: instantiateParams.result_out == hipGraphInstantiateError
  cycle:
    after:
      - check: instantiateParams.result_out == (hipGraphInstantiateInvalidStructure if nvidia else hipGraphInstantiateError)
