api: hipGraphHostNodeSetParams
summary: Changes the call that a host node makes.
extends: base/set-parameters.yaml

given:
  old: buffer(pageable, 16)
  b: buffer(pageable, 16)
  old_work: host_function(old, 0x11111111, 4)
  work: host_function(b, 0xC1D2E3F4, 3)
  host_call: {fn: old_work.function, userData: old_work.data}
  n: hipGraphAddHostNode(_, g, null, 0, host_call)

args:
  pNodeParams: {fn: work.function, userData: work.data}

effect: fill(b, 0xC1D2E3F4, 3, 4)

cases:
  read-back:
    after:
      - check: hipGraphHostNodeGetParams(n, _).userData == work.data

negative:
  null-parameters:
    args: {pNodeParams: null}
    expect: hipErrorInvalidValue
  null-function:
    args: {pNodeParams.fn: null}
    expect: hipErrorInvalidValue
    after:
      - do: hipGraphLaunch(hipGraphInstantiate(_, g, null, null, 0), s)
        effect: fill(old, 0x11, 16)
  node-of-another-type:
    args:
      node: hipGraphAddMemcpyNode1D(_, g, null, 0, b, old, 16, hipMemcpyHostToHost)
    expect: hipErrorInvalidValue
    bugs: [amd-node-type-unchecked]
