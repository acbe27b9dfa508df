api: hipGraphAddHostNode
summary: Adds a node that calls a host function when its graph is launched.
include:
  - on-each-device
  - from-threads
  - adds-a-node: {type: hipGraphNodeTypeHost}
  - orders-its-neighbours: {written: b}
  - adds-a-working-node:
      varied:
        call:
          pNodeParams.userData: host_function(b + 4 * round, round, 1).data
        effect: fill(b + 4 * round, round, 1, 4)
  - harmless-during-capture
omit: [can-be-disabled]

params:
  memory: [pinned, pageable]

given:
  b: buffer(memory, 256)
  # The host function gets these through untyped pointers, so the effect takes them from here too.
  filling: {dst: b, value: 0xC1D2E3F4, words: 60}
  work: host_function(filling.dst, filling.value, filling.words)

args:
  pGraphNode: _
  graph: g
  pDependencies: null
  numDependencies: 0
  pNodeParams: {fn: work.function, userData: work.data}

effect: fill(filling.dst, filling.value, filling.words, 4)

cases:
  between-two-copies:
    summary: The function runs after the copy into its buffer, and before the copy out of it.
    given:
      a: buffer(device, 256)
      c: buffer(device, 256)
      earlier: hipGraphAddMemcpyNode1D(_, g, null, 0, b, a, 256, hipMemcpyDeviceToHost)
    args: {pDependencies: [earlier], numDependencies: 1}
    steps:
      - call
      - hipGraphAddMemcpyNode1D(_, g, [pGraphNode], 1, c, b, 256, hipMemcpyHostToDevice)
    effect:
      - copy(b, a, 256)
      - fill(b, 0xC1D2E3F4, 60, 4)
      - copy(c, b, 256)

  runs-at-every-launch:
    then:
      - let:
          exec: hipGraphInstantiate(_, g, null, null, 0)
      - for: {i: 3}
        steps:
          - write(b, i, 256)
          - do: hipGraphLaunch(exec, s)
            effect: fill(filling.dst, filling.value, filling.words, 4)
          - hipStreamSynchronize(s)
          - verify(b)

negative:
  null-parameters:
    args: {pNodeParams: null}
    expect: hipErrorInvalidValue
  null-function:
    args: {pNodeParams.fn: null}
    expect: hipErrorInvalidValue
