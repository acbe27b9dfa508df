group: changes-a-node
summary: What holds for every function that changes a node of a graph.
# It makes the graph `g` and the stream `s`. The spec adds the node `n`, which fills the buffer `old` with 0x11.
takes:
  - node: node  # the name of the argument that takes `n`

tags: [graph]

given:
  g: hipGraphCreate(_, 0)
  s: hipStreamCreate(_)

then:
  - hipGraphLaunch(hipGraphInstantiate(_, g, null, null, 0), s)

cases:
  earlier-executable-is-unchanged:
    before:
      - let:
          exec: hipGraphInstantiate(_, g, null, null, 0)
    effect: fill(old, 0x11, old.size)
    then:
      - hipGraphLaunch(exec, s)
  earlier-clone-is-unchanged:
    before:
      - let:
          clone: hipGraphClone(_, g)
    effect: fill(old, 0x11, old.size)
    then:
      - hipGraphLaunch(hipGraphInstantiate(_, clone, null, null, 0), s)
  reaches-an-executable-by-update:
    before:
      - let:
          exec: hipGraphInstantiate(_, g, null, null, 0)
    then:
      - hipGraphExecUpdate(exec, g, _, _)
      - hipGraphLaunch(exec, s)

negative:
  null-node:
    args: {$node: null}
    expect: hipErrorInvalidValue
  node-of-a-destroyed-graph:
    requires:
      - amd and not since(7, 0)
    before:
      - hipGraphDestroy(g)
    expect: hipErrorInvalidValue
