group: reads-a-node
summary: What holds for every function that reads a node back. It makes the graph `g`, to which the spec adds `n`.
takes:
  - node: node  # the name of the argument that takes `n`

tags: [graph]

given:
  g: hipGraphCreate(_, 0)

cases:
  from-a-clone:
    args:
      $node: hipGraphNodeFindInClone(_, n, hipGraphClone(_, g))

negative:
  null-node:
    args: {$node: null}
    expect: hipErrorInvalidValue
  node-of-another-type:
    args:
      $node: hipGraphAddEmptyNode(_, g, null, 0)
    expect: hipErrorInvalidValue
  node-of-a-destroyed-graph:
    requires:
      - amd and not since(7, 0)
    before:
      - hipGraphDestroy(g)
    expect: hipErrorInvalidValue
