api: hipGraphAddEmptyNode
summary: Adds a node that does nothing but pass on the order of its dependencies.
include:
  - on-each-device
  - from-threads
  - adds-a-node: {type: hipGraphNodeTypeEmpty}
  - orders-its-neighbours
  - harmless-during-capture

args:
  pGraphNode: _
  graph: g
  pDependencies: null
  numDependencies: 0

cases:
  joins-two-phases:
    summary: A copy behind the node sees every fill before it.
    params: {fills: [1, 2, 8]}
    given:
      a: buffer(device, 256 * fills)
      b: buffer(device, 256 * fills + 16)
      writers: "each(i, fills, hipGraphAddMemsetNode(_, g, null, 0, {dst: a + 256 * i, value: i, elementSize: 1, width: 256, height: 1}))"
    args: {pDependencies: writers, numDependencies: fills}
    steps:
      - call
      - hipGraphAddMemcpyNode1D(_, g, [pGraphNode], 1, b, a, a.size, hipMemcpyDeviceToDevice)
    effect:
      - each(i, fills, fill(a + 256 * i, i, 256))
      - copy(b, a, a.size)

negative:
  refusal-adds-nothing:
    given:
      unrelated: hipGraphAddEmptyNode(_, g, null, 0)
    args: {pDependencies: [null], numDependencies: 1}
    expect: hipErrorInvalidValue
    after:
      - check: hipGraphGetNodes(g, null, _) == 1
        name: no-node-added
    bugs: [amd-refused-node-stays]
