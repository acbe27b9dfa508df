api: hipGraphNodeSetEnabled
summary: Turns a node of an executable graph into an empty one, or back.
include: [graph-of-every-node]

params:
  which: {memset: 0, memcpy: 1}
  enabled: [0, 1, 2]
  earlier: {was-enabled: 1, was-disabled: 0}

given:
  s: hipStreamCreate(_)
  exec: hipGraphInstantiate(_, g, null, null, 0)

setup:
  - hipGraphNodeSetEnabled(exec, members[which], earlier)

args:
  hGraphExec: exec
  hNode: members[which]
  isEnabled: enabled

effect:
  - fill(a, 0x5A, 0 if which == 0 and enabled == 0 else 100)
  - copy(b, a, 0 if which == 1 and enabled == 0 else 256)
  - fill(note, 7, 1, 4)

then:
  - hipGraphLaunch(hGraphExec, s)

cases:
  only-this-executable:
    params: {which: all}
    effect: &everything
      - fill(a, 0x5A, 100)
      - copy(b, a, 256)
      - fill(note, 7, 1, 4)
    then:
      - hipGraphLaunch(hipGraphInstantiate(_, g, null, null, 0), s)
  launch-under-way:
    summary: A launch that was made before the call still runs the node.
    params: {which: all}
    before:
      - delay(s, 3)
      - hipGraphLaunch(exec, s)
    effect: *everything
    then: []
  stays-disabled-after-an-update:
    params: {which: all}
    steps:
      - call
      - hipGraphExecUpdate(exec, g, _, _)
  in-a-graph-with-branches:
    params: {which: all}
    given:
      branch: hipGraphAddEmptyNode(_, g, null, 0)
      forked: hipGraphInstantiate(_, g, null, null, 0)
    args: {hGraphExec: forked}

negative:
  null-executable:
    args: {hGraphExec: null}
    expect: hipErrorInvalidValue
  null-node:
    args: {hNode: null}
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
  node-of-a-clone:
    args:
      hNode: hipGraphNodeFindInClone(_, painter, hipGraphClone(_, g))
    expect: hipErrorInvalidValue
