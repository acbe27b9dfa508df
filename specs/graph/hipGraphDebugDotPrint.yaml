api: hipGraphDebugDotPrint
summary: Writes a graph's nodes and edges to a file, in the DOT language.
include: [on-each-device, harmless-during-capture]
tags: [graph]

params:
  detail: {none: 0, verbose: hipGraphDebugDotFlagsVerbose}
  edges: [1, 0]

given:
  g: hipGraphCreate(_, 0)
  a: buffer(device, 16KiB)
  paint: {dst: a, value: 1, elementSize: 1, width: 12345, height: 1}
  painter: hipGraphAddMemsetNode(_, g, null, 0, paint)
  joint: hipGraphAddEmptyNode(_, g, [painter], edges)
  picture: file()

args:
  graph: g
  path: picture
  flags: detail

then:
  - let:
      dot: file_text(picture)
  - check:
      - contains(dot, 'digraph')
      - contains(dot, 'MEMSET') and contains(dot, 'EMPTY') and not contains(dot, 'MEMCPY')
      - contains(dot, '->') == (edges == 1)

cases:
  parameters:
    summary: A node's parameters are written if the flags ask for those of its type, or for all.
    params:
      detail:
        none: 0
        verbose: hipGraphDebugDotFlagsVerbose
        fills: hipGraphDebugDotFlagsMemsetNodeParams
        copies: hipGraphDebugDotFlagsMemcpyNodeParams
    after:
      # The space tells the width from the digits of an address.
      - check: contains(file_text(picture), ' 12345') ==
          (detail & (hipGraphDebugDotFlagsVerbose | hipGraphDebugDotFlagsMemsetNodeParams) != 0)
  child-graph:
    given:
      inner: hipGraphCreate(_, 0)
      copier: hipGraphAddMemcpyNode1D(_, inner, null, 0, a, a + 256, 256, hipMemcpyDeviceToDevice)
      parent: hipGraphAddChildGraphNode(_, g, [joint], 1, inner)
    then:
      - check: contains(file_text(picture), 'MEMCPY')
  empty-graph:
    args:
      graph: hipGraphCreate(_, 0)
    then:
      - check: contains(file_text(picture), 'digraph') and not contains(file_text(picture), 'MEMSET')
  replaces-the-file:
    given:
      picture: file('an earlier picture')
    after:
      - check: not contains(file_text(picture), 'earlier')
  leaves-the-graph-alone:
    then:
      - check: hipGraphGetNodes(g, null, _) == 2
      - do: hipGraphLaunch(hipGraphInstantiate(_, g, null, null, 0), hipStreamCreate(_))
        effect: fill(a, 1, 12345)

negative:
  null-graph:
    args: {graph: null}
    expect: hipErrorInvalidValue
    after:
      - check: file_text(picture) == ''
  null-path:
    args: {path: null}
    expect: hipErrorInvalidValue
  path-below-a-file:
    args: {path: "'/dev/null/picture.dot'"}
    expect: hipErrorOperatingSystem
