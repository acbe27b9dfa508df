group: changes-an-executable-node
summary: What holds for every function that changes a node of an executable graph.
# It makes the graph `g` and the stream `s`. The spec adds the node `n`, which fills the buffer `old` with 0x11.
# Its `setup` instantiates the graph as `exec`.
takes:
  - node: node  # the name of the argument that takes `n`

tags: [graph]

given:
  g: hipGraphCreate(_, 0)
  s: hipStreamCreate(_)

setup:
  - let:
      exec: hipGraphInstantiate(_, g, null, null, 0)

then:
  - hipGraphLaunch(exec, s)

cases:
  graph-is-unchanged:
    effect: fill(old, 0x11, old.size)
    then:
      - hipGraphLaunch(hipGraphInstantiate(_, g, null, null, 0), s)
  after-a-launch:
    before:
      - do: hipGraphLaunch(exec, s)
        effect: fill(old, 0x11, old.size)
      - hipStreamSynchronize(s)
  launch-under-way:
    summary: A launch that was made before the call keeps the old parameters.
    before:
      - delay(s, 3)
      - hipGraphLaunch(exec, s)
    effect: fill(old, 0x11, old.size)
    then: []

negative:
  null-executable:
    args: {hGraphExec: null}
    expect: hipErrorInvalidValue
  null-node:
    args: {$node: null}
    expect: hipErrorInvalidValue
  node-of-a-clone:
    args:
      $node: hipGraphNodeFindInClone(_, n, hipGraphClone(_, g))
    expect: hipErrorInvalidValue
    after:
      - do: hipGraphLaunch(exec, s)
        effect: fill(old, 0x11, old.size)
  node-of-a-destroyed-graph:
    requires:
      - amd and not since(7, 0)
    before:
      - hipGraphDestroy(g)
    expect: hipErrorInvalidValue
  executable-of-another-graph:
    params:
      other_graph: {empty: 0, clone: 1}
    args:
      hGraphExec: hipGraphInstantiate(_, hipGraphClone(_, g) if other_graph == 1 else hipGraphCreate(_, 0), null, null, 0)
    expect: hipErrorInvalidValue
