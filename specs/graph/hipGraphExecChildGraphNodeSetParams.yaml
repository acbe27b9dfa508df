api: hipGraphExecChildGraphNodeSetParams
summary: Gives the nodes inside a child graph node of an executable graph the parameters of another graph.
include: [changes-an-executable-node]

params:
  bytes: [256, 100]

given:
  old: buffer(device, 256)
  b: buffer(device, 256)
  paint: {dst: old, value: 0x11, elementSize: 1, width: 256, height: 1}
  new_paint: {dst: b, value: 0x22, elementSize: 1, width: bytes, height: 1}
  child: hipGraphCreate(_, 0)
  painter: hipGraphAddMemsetNode(_, child, null, 0, paint)
  n: hipGraphAddChildGraphNode(_, g, null, 0, child)
  twin: hipGraphCreate(_, 0)
  new_painter: hipGraphAddMemsetNode(_, twin, null, 0, new_paint)

args:
  hGraphExec: exec
  node: n
  childGraph: twin

effect: fill(b, 0x22, bytes)

cases:
  new-graph-destroyed:
    steps:
      - call
      - hipGraphDestroy(twin)

negative:
  null-graph:
    args: {childGraph: null}
    expect: hipErrorInvalidValue
  one-node-more:
    before:
      - hipGraphAddMemsetNode(_, twin, [new_painter], 1, new_paint)
    expect: &mismatch {nvidia: hipErrorGraphExecUpdateFailure, default: hipErrorUnknown}
  one-node-fewer:
    before:
      - hipGraphDestroyNode(new_painter)
    expect: *mismatch
  node-type-changed:
    before:
      - hipGraphDestroyNode(new_painter)
      - hipGraphAddMemcpyNode1D(_, twin, null, 0, b, old, 256, hipMemcpyDeviceToDevice)
    expect: *mismatch
