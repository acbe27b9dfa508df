api: hipGraphHostNodeGetParams
summary: Gives a host node's function and its argument.

given:
  note: buffer(pageable, 4)
  work: host_function(note, 7, 1)
  host_call: {fn: work.function, userData: work.data}
  n: hipGraphAddHostNode(_, g, null, 0, host_call)

args:
  node: n
  pNodeParams: _

then: &checks
  - check: pNodeParams.fn == host_call.fn
  - check: pNodeParams.userData == host_call.userData

include:
  - on-each-device
  - reads-a-node
  - harmless-during-capture
  - repeatable: {checks: *checks}

cases:
  null-user-data:
    given:
      host_call: {fn: work.function, userData: null}

negative:
  null-parameters:
    args: {pNodeParams: null}
    expect: hipErrorInvalidValue
  node-of-another-type:
    bugs: [amd-node-type-unchecked]
