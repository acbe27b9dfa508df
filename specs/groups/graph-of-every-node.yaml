group: graph-of-every-node
summary: A graph `g` with a node of each type that needs no kernel and allocates nothing.
# `members` lists the nodes, and `types` their types. A launch fills 100 bytes of `a` with 0x5A, copies `a` to `b`, and
# writes 7 to `note`.
tags: [graph]

given:
  g: hipGraphCreate(_, 0)
  a: buffer(device, 256)
  b: buffer(device, 256)
  note: buffer(pageable, 8)
  e: hipEventCreate(_)
  paint: {dst: a, value: 0x5A, elementSize: 1, width: 100, height: 1}
  work: host_function(note, 7, 1)
  host_call: {fn: work.function, userData: work.data}
  painter: hipGraphAddMemsetNode(_, g, null, 0, paint)
  copier: hipGraphAddMemcpyNode1D(_, g, [painter], 1, b, a, 256, hipMemcpyDeviceToDevice)
  caller: hipGraphAddHostNode(_, g, [copier], 1, host_call)
  joint: hipGraphAddEmptyNode(_, g, [caller], 1)
  parent: hipGraphAddChildGraphNode(_, g, [joint], 1, hipGraphCreate(_, 0))
  recorder: hipGraphAddEventRecordNode(_, g, [parent], 1, e)
  waiter: hipGraphAddEventWaitNode(_, g, [recorder], 1, e)
  members: [painter, copier, caller, joint, parent, recorder, waiter]
  types:
    - hipGraphNodeTypeMemset
    - hipGraphNodeTypeMemcpy
    - hipGraphNodeTypeHost
    - hipGraphNodeTypeEmpty
    - hipGraphNodeTypeGraph
    - hipGraphNodeTypeEventRecord
    - hipGraphNodeTypeWaitEvent
