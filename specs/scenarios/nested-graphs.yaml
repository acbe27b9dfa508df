format: 1
name: nested-graphs
summary: Three child graphs in a row upload, square and download three lanes of bytes, with a node for each lane.
tags: [graph]
requires: [kernels]
include: [on-each-device]
omit: [from-another-device]

params:
  levels: [1, 3]
  clones: [0, 1, 2]

given:
  s: hipStreamCreate(_)
  input: buffer(pinned, 3 * 256)
  staged: buffer(device, input.size)
  result: buffer(device, input.size)
  output: buffer(pinned, input.size)
  constant: null  # what a case makes the middle child store in place of the squares
  squaring: >-
    each(i, 3, {func: host_symbol('hipspec_square'), gridDim: {x: 2, y: 1, z: 1}, blockDim: {x: 64, y: 1, z: 1},
      kernelParams: [out(result + 256 * i, hipDeviceptr_t), out(staged + 256 * i, hipDeviceptr_t), out(256, size_t)]})
  sevens: {dst: result, value: 7, elementSize: 1, width: result.size, height: 1}
  parts: each(i, 3, hipGraphCreate(_, 0))

setup:
  - for: {i: 3}
    steps:
      - hipGraphAddMemcpyNode1D(_, parts[0], null, 0, staged + 256 * i, input + 256 * i, 256, hipMemcpyHostToDevice)
      - hipGraphAddKernelNode(_, parts[1], null, 0, squaring[i])
      - hipGraphAddMemcpyNode1D(_, parts[2], null, 0, output + 256 * i, result + 256 * i, 256, hipMemcpyDeviceToHost)
  - let:
      g: hipGraphCreate(_, 0)
      children: each(i, 3, hipGraphAddChildGraphNode(_, g, null, 0, parts[i]))
  - hipGraphAddDependencies(g, children, [children[1], children[2]], 2)
  - for: {i: levels - 1}
    steps:
      - let:
          outer: hipGraphCreate(_, 0)
      - hipGraphAddChildGraphNode(_, outer, null, 0, g)
      - let: {g: outer}
  - for: {i: clones}
    steps:
      - let:
          g: hipGraphClone(_, g)
  # Each level holds a copy, so the middle child has to be found again from the top.
  - let: {row: g}
  - for: {i: levels - 1}
    steps:
      - let:
          row: hipGraphChildGraphNodeGetGraph(hipGraphGetNodes(row, _, out(1)).nodes, _)
  - let:
      first: hipGraphGetRootNodes(row, _, out(1)).pRootNodes
      second: hipGraphNodeGetDependentNodes(first, _, out(1)).pDependentNodes
      middle: hipGraphChildGraphNodeGetGraph(second, _)
      lanes: hipGraphGetRootNodes(middle, out([null, null, null]), out(3)).pRootNodes

steps:
  - let:
      exec: hipGraphInstantiate(_, g, null, null, 0)
  - for: {round: 4}
    steps:
      - for: {i: 3}
        steps:
          - write(input + 256 * i, 3 * round + i + 2, 256)
      - do: hipGraphLaunch(exec, s)
        effect:
          - copy(staged, input, input.size)
          - each(i, 3, fill(result + 256 * i, (3 * round + i + 2) * (3 * round + i + 2) if constant == null else constant, 256))
          - copy(output, result, input.size)
      - hipStreamSynchronize(s)
      - verify(output)

bugs: &nested
  - id: amd-nested-branches-crash
    when: levels > 1

cases:
  nodes-are-listed:
    params: &everywhere {levels: all, clones: all}
    before:
      - check:
          - hipGraphNodeGetType(second, _) == hipGraphNodeTypeGraph
          - hipGraphGetNodes(middle, null, _) == 3 and hipGraphGetRootNodes(middle, null, _) == 3
          - each(i, 3, hipGraphNodeGetType(lanes[i], _) == hipGraphNodeTypeKernel)
    bugs: *nested
  another-function:
    params: *everywhere
    given:
      constant: 7
      filling: >-
        each(i, 3, {func: host_symbol('hipspec_fill'), gridDim: {x: 1, y: 1, z: 1}, blockDim: {x: 64, y: 1, z: 1},
          kernelParams: [out(result + 256 * i, hipDeviceptr_t), out(0x07070707, uint32_t), out(64, size_t)]})
    before:
      - for: {i: 3}
        steps:
          - hipGraphKernelNodeSetParams(lanes[i], filling[i])
    bugs: *nested
  another-shape:
    params: *everywhere
    before:
      - for: {i: 3}
        steps:
          - >-
            hipGraphKernelNodeSetParams(lanes[i], {func: squaring[i].func, kernelParams: squaring[i].kernelParams,
              gridDim: {x: 3, y: 1, z: 1}, blockDim: {x: 32, y: 1, z: 1}})
    after:
      - let:
          noted: hipMemcpyFromSymbol(out([0, 0, 0, 0, 0, 0], uint32_t), host_symbol('hipspec_shape'), 24, 0, hipMemcpyDeviceToHost)
      - check: noted == [3, 1, 1, 32, 1, 1]
    bugs: *nested
  nodes-replaced:
    params: *everywhere
    given: {constant: 7}
    before:
      - for: {i: 3}
        steps:
          - hipGraphDestroyNode(lanes[i])
          - check: hipGraphGetNodes(middle, null, _) == 2 - i
      - hipGraphAddMemsetNode(_, middle, null, 0, sevens)
    bugs: *nested
  node-added:
    params: *everywhere
    given: {constant: 7}
    before:
      - hipGraphAddMemsetNode(_, middle, lanes, 3, sevens)
    bugs: *nested
  child-added:
    params: *everywhere
    given:
      constant: 7
      grandchild: hipGraphCreate(_, 0)
    before:
      - hipGraphAddMemsetNode(_, grandchild, null, 0, sevens)
      - hipGraphAddChildGraphNode(_, middle, [hipGraphAddEmptyNode(_, middle, lanes, 3)], 1, grandchild)
    bugs: *nested
  child-launched-by-itself:
    before:
      - write(input, 3, input.size)
      - do: hipGraphLaunch(hipGraphInstantiate(_, parts[0], null, null, 0), s)
        effect: copy(staged, input, input.size)
      - hipStreamSynchronize(s)
      - do: hipGraphLaunch(hipGraphInstantiate(_, parts[1], null, null, 0), s)
        effect: fill(result, 9, result.size)
      - hipStreamSynchronize(s)
      - verify(result)
  graph-as-its-own-child:
    summary: The child is a copy of the graph as it was, so the work is done twice.
    params: {levels: [3]}
    before:
      - hipGraphAddChildGraphNode(_, g, [hipGraphGetNodes(g, _, out(1)).nodes], 1, g)
      - check: hipGraphGetNodes(g, null, _) == 2
    bugs: [amd-nested-branches-crash, nvidia-own-child-crashes]
