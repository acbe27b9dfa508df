api: hipGraphDestroyNode
summary: Removes a node and its edges from its graph.
include:
  - on-each-device
  - graph-of-every-node
  - harmless-during-capture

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
  many-times:
    summary: Every other one of 40 fills is destroyed, and the rest still run.
    given:
      many: hipGraphCreate(_, 0)
      root: hipGraphAddEmptyNode(_, many, null, 0)
      fills: "each(i, 40, hipGraphAddMemsetNode(_, many, [root], 1, {dst: a + 4 * i, value: i, elementSize: 4, width: 1, height: 1}))"
    steps:
      - for: {i: 20}
        steps:
          - call:
              node: fills[2 * i + 1]
            effect: fill(a + 8 * i, 2 * i, 1, 4)
          - check: hipGraphNodeGetDependentNodes(root, null, _) == 39 - i
    then:
      - hipGraphLaunch(hipGraphInstantiate(_, many, null, null, 0), s)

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
  destroyed-already:
    requires:
      - amd and not since(7, 0)
    before:
      - hipGraphDestroyNode(painter)
    expect: hipErrorInvalidValue
