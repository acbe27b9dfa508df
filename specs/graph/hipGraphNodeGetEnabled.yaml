api: hipGraphNodeGetEnabled
summary: Says whether a node of an executable graph is enabled.

params:
  which: {memset: 0, memcpy: 1}
  enabled: [0, 1]

given:
  exec: hipGraphInstantiate(_, g, null, null, 0)

setup:
  - hipGraphNodeSetEnabled(exec, members[which], enabled)

args:
  hGraphExec: exec
  hNode: members[which]
  isEnabled: _

then: &checks
  - check: isEnabled == enabled

include:
  - on-each-device
  - graph-of-every-node
  - harmless-during-capture
  - repeatable: {checks: *checks}

cases:
  enabled-at-first:
    params: {which: all, enabled: [1]}
    setup: []
  any-true-value-reads-as-one:
    params: {enabled: [2]}
    then:
      - check: isEnabled == 1
        name: reads-as-one
    bugs: [amd-node-enabled-is-not-one]
  another-node:
    args: {hNode: copier}
    then:
      - check: isEnabled == 1
  another-executable:
    args:
      hGraphExec: hipGraphInstantiate(_, g, null, null, 0)
    then:
      - check: isEnabled == 1

negative:
  null-executable:
    args: {hGraphExec: null}
    expect: hipErrorInvalidValue
  null-node:
    args: {hNode: null}
    expect: hipErrorInvalidValue
  null-output:
    args: {isEnabled: null}
    expect: hipErrorInvalidValue
  node-that-cannot-be-disabled:
    params:
      other: {host: 2, empty: 3, child: 4, event-record: 5, event-wait: 6}
    args:
      hNode: members[other]
    expect: hipErrorInvalidValue
  node-added-later:
    args:
      hNode: hipGraphAddMemsetNode(_, g, null, 0, paint)
    expect: hipErrorInvalidValue
  destroyed-executable:
    requires:
      - amd and not since(7, 0)
    before:
      - hipGraphExecDestroy(exec)
    expect: hipErrorInvalidValue
  executable-of-another-graph:
    params:
      other_graph: {empty: 0, clone: 1}
    args:
      hGraphExec: hipGraphInstantiate(_, hipGraphClone(_, g) if other_graph == 1 else hipGraphCreate(_, 0), null, null, 0)
    expect: hipErrorInvalidValue
  destroyed-node:
    requires:
      - amd and not since(7, 0)
    params:
      with_its_graph: [false, true]
    before:
      - hipGraphDestroy(g) if with_its_graph else hipGraphDestroyNode(painter)
    expect: hipErrorInvalidValue
  node-of-a-clone:
    args:
      hNode: hipGraphNodeFindInClone(_, painter, hipGraphClone(_, g))
    expect: hipErrorInvalidValue
