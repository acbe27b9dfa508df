api: hipGraphNodeFindInClone
summary: Finds the node of a clone that stands for a node of the original.
include:
  - on-each-device
  - graph-of-every-node
  - harmless-during-capture

params:
  which: every-node

given:
  clone: hipGraphClone(_, g)

args:
  pNode: _
  originalNode: members[which]
  clonedGraph: clone

then:
  - check: pNode != originalNode
  - check: hipGraphNodeGetType(pNode, _) == types[which]
  # It is the clone that loses the node.
  - hipGraphDestroyNode(pNode)
  - check: hipGraphGetNodes(clone, null, _) == 6
  - check: hipGraphGetNodes(g, null, _) == 7

cases:
  every-node-of-many:
    given:
      many: hipGraphCreate(_, 0)
      fills: "each(i, 260, hipGraphAddMemsetNode(_, many, null, 0, {dst: a, value: i, elementSize: 4, width: 1, height: 1}))"
      twin: hipGraphClone(_, many)
    steps:
      - for: {i: 260}
        steps:
          - call:
              originalNode: fills[i]
              clonedGraph: twin
          - check: pNode != fills[i] and hipGraphMemsetNodeGetParams(pNode, _).value == i
    then: []

negative:
  null-output:
    args: {pNode: null}
    expect: hipErrorInvalidValue
  null-node:
    args: {originalNode: null}
    expect: hipErrorInvalidValue
  null-clone:
    args: {clonedGraph: null}
    expect: hipErrorInvalidValue
  not-a-clone:
    args: {clonedGraph: g}
    expect: hipErrorInvalidValue
  node-added-later:
    args:
      originalNode: hipGraphAddEmptyNode(_, g, null, 0)
    expect: hipErrorInvalidValue
  node-of-another-graph:
    args:
      originalNode: hipGraphAddEmptyNode(_, hipGraphCreate(_, 0), null, 0)
    expect: hipErrorInvalidValue
  twin-destroyed:
    before:
      - hipGraphDestroyNode(hipGraphNodeFindInClone(_, painter, clone))
    expect: hipErrorInvalidValue
