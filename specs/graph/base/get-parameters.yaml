# What holds for every function that reads a node back. A spec gives the node `n`, its output, and checks on that.
tags: [graph]

given:
  g: hipGraphCreate(_, 0)

args:
  node: n

cases:
  from-a-clone:
    args:
      node: hipGraphNodeFindInClone(_, n, hipGraphClone(_, g))

negative:
  null-node:
    args: {node: null}
    expect: hipErrorInvalidValue
  node-of-another-type:
    args:
      node: hipGraphAddEmptyNode(_, g, null, 0)
    expect: hipErrorInvalidValue
