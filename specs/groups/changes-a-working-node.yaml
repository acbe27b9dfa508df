group: changes-a-working-node
summary: A node `n` that writes memory can be changed many times, and keeps its edges.
# It builds on `changes-a-node` or `changes-an-executable-node`.
takes:
  - varied             # a step that makes the call, with an effect of its own for each `round` from 0 to 19
  - launched: hipGraphInstantiate(_, g, null, null, 0)  # the executable graph that has the change
  - changes: 20        # how many changes it takes to use up what a runtime sets aside for them
  - written: b         # the buffer that the changed node writes

cases:
  changed-before-each-launch:
    steps:
      - for: {round: 20}
        steps:
          - $varied
          - hipGraphLaunch($launched, s)
          - hipStreamSynchronize(s)
          - verify($written)
    then: []

  changed-many-times:
    steps:
      - for: {i: $changes}
        steps:
          - call: {}
            effect: []
      - let: {round: 19}
      - $varied

  keeps-its-place:
    summary: The node still runs after a slow dependency, and before its dependents.
    params:
      links:
        chain: {joins: false, readers: 1}
        join: {joins: true, readers: 1}
        fork: {joins: false, readers: 4}
    given:
      # A case that shows a known bug waits longer, so that it does on a busy machine too.
      lateness: 2
      fresh: buffer(device, $written.size)
      seen: each(i, links.readers, buffer(device, $written.size))
    before:
      - hipStreamSynchronize(s)
      # A captured delay describes a host node that takes its time.
      - hipStreamBeginCapture(s, hipStreamCaptureModeThreadLocal)
      - delay(s, 0 if sim else lateness)
      - let:
          pause: hipGraphHostNodeGetParams(hipGraphGetNodes(hipStreamEndCapture(s, _), out([null]), out(1)).nodes[0], _)
      - let:
          slow: hipGraphAddHostNode(_, g, null, 0, pause)
      - let:
          writer: hipGraphAddMemcpyNode1D(_, g, [slow], 1, $written, fresh, fresh.size, hipMemcpyDefault)
      - effect: copy($written, fresh, fresh.size)
      - if: links.joins
        steps:
          - hipGraphAddDependencies(g, [hipGraphAddEmptyNode(_, g, null, 0)], [n], 1)
      - hipGraphAddDependencies(g, [writer], [n], 1)
      - for: {i: links.readers}
        steps:
          - hipGraphAddMemcpyNode1D(_, g, [n], 1, seen[i], $written, fresh.size, hipMemcpyDefault)
      - let:
          exec: hipGraphInstantiate(_, g, null, null, 0)
    after:
      - effect: each(i, links.readers, copy(seen[i], $written, fresh.size))

  # A spec omits this unless it changes a copy, fill or kernel node of `exec`.
  changed-while-disabled:
    summary: The node stays disabled, and has the new parameters once it is enabled.
    params: {branches: [1, 2]}
    before:
      - if: branches == 2
        steps:
          - hipGraphAddEmptyNode(_, g, null, 0)
      - let:
          exec: hipGraphInstantiate(_, g, null, null, 0)
      - hipGraphNodeSetEnabled(exec, n, 0)
    then:
      - check: hipGraphNodeGetEnabled(exec, n, _) == 0
      - hipGraphNodeSetEnabled(exec, n, 1)
      - hipGraphLaunch(exec, s)
  between-many-kernels:
    summary: The node lies in a chain of kernels, which a runtime may have prepared as one batch, and has run before.
    requires: [kernels]
    params: {queue: graph-streams, clones: [0]}
    given: &trail
      s: queue
      trail: buffer(device, 4 * 36)
      kernels_of_g: >-
        each(i, 36, {func: host_symbol('hipspec_fill'), gridDim: {x: 1, y: 1, z: 1}, blockDim: {x: 1, y: 1, z: 1},
          kernelParams: [out(trail + 4 * i, hipDeviceptr_t), out(i, uint32_t), out(1, size_t)]})
    before: &chained
      - let:
          chain: each(i, 37, n if i == 18 else hipGraphAddKernelNode(_, g, null, 0, kernels_of_g[i if i < 18 else i - 1]))
      - hipGraphAddDependencies(g, chain, each(i, 36, chain[i + 1]), 36)
      - for: {i: clones}
        steps:
          - let:
              g: hipGraphClone(_, g)
              n: hipGraphNodeFindInClone(_, n, g)
      - let:
          exec: hipGraphInstantiate(_, g, null, null, 0)
      - do: hipGraphLaunch(exec, s)
        effect: fill(old, 0x11, old.size)
      - hipMemsetAsync(trail, 0xEE, trail.size, s)
      - hipStreamSynchronize(s)
    after: &trail-is-written
      - effect: each(i, 36, fill(trail + 4 * i, i, 1, 4))
  in-a-clone:
    requires: [kernels]
    params: {clones: [1, 2]}
    given:
      <<: *trail
      s: hipStreamCreate(_)
    before: *chained
    after: *trail-is-written
