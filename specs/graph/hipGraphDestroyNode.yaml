api: hipGraphDestroyNode
summary: Removes a node and its edges from its graph.
include: [graph-of-every-node]

params:
  which: every-node

given:
  s: hipStreamCreate(_)

args:
  node: members[which]

effect:
  - fill(a, 0x5A, 0 if which == 0 else 100)
  - copy(b, a, 0 if which == 1 else 256)
  - fill(note, 7, 0 if which == 2 else 1, 4)

then:
  - let:
      at_an_end: which == 0 or which == 6
  - check:
      - hipGraphGetNodes(g, null, _) == 6
      - hipGraphGetEdges(g, null, null, _) == (5 if at_an_end else 4)
      - hipGraphGetRootNodes(g, null, _) == (1 if at_an_end else 2)
  - hipGraphLaunch(hipGraphInstantiate(_, g, null, null, 0), s)

cases:
  executable-keeps-the-node:
    given:
      exec: hipGraphInstantiate(_, g, null, null, 0)
    effect:
      - fill(a, 0x5A, 100)
      - copy(b, a, 256)
      - fill(note, 7, 1, 4)
    then:
      - hipGraphLaunch(exec, s)

negative:
  null-node:
    args: {node: null}
    expect: hipErrorInvalidValue
  allocation-node:
    given:
      request:
        poolProps:
          allocType: hipMemAllocationTypePinned
          location:
            type: hipMemLocationTypeDevice
            id: dev[0]
        bytesize: 256
    args:
      node: hipGraphAddMemAllocNode(_, g, null, 0, out(request)).pGraphNode
    expect: hipErrorNotSupported
