format: 1
name: graph-sequences
summary: Short sequences of valid calls on graphs, each of which `hipspec fuzz` has seen a runtime get wrong.
tags: [graph]

given:
  s: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
  g: hipGraphCreate(_, 0)

cases:
  copy-within-the-host:
    summary: Pinned and pageable memory are both the host's.
    params:
      route:
        pageable-to-pinned: {from: pageable, to: pinned}
        pinned-to-pageable: {from: pinned, to: pageable}
      origin: {built: 0, captured: 1}
    given:
      a: buffer(route.from, 256)
      b: buffer(route.to, 256)
    steps:
      - if: origin == 0
        steps:
          - hipGraphAddMemcpyNode1D(_, g, null, 0, b, a, 256, hipMemcpyHostToHost)
      - if: origin == 1
        steps:
          - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
          - hipMemcpyAsync(b, a, 256, hipMemcpyHostToHost, s)
          - let:
              g: hipStreamEndCapture(s, _)
      - do: hipGraphLaunch(hipGraphInstantiate(_, g, null, null, 0), s)
        effect: copy(b, a, 256)
    bugs:
      - id: amd-host-copy-node-refused
        when: origin == 0 or since(7, 0)

  two-empty-children:
    given:
      nothing: hipGraphCreate(_, 0)
      first: hipGraphAddChildGraphNode(_, g, null, 0, nothing)
      second: hipGraphAddChildGraphNode(_, g, [first], 1, nothing)
    steps:
      - hipGraphLaunch(hipGraphInstantiate(_, g, null, null, 0), s)
    bugs: [amd-empty-children-abort]

  launches-in-two-streams:
    summary: A launch follows the earlier launches of its executable graph, in whichever stream.
    given:
      other: hipStreamCreateWithPriority(_, hipStreamNonBlocking, INT_MIN)
      b: buffer(device, 256)
      painter: "hipGraphAddMemsetNode(_, g, null, 0, {dst: b, value: 1, elementSize: 1, width: 256, height: 1})"
      exec: hipGraphInstantiate(_, g, null, null, 0)
    steps:
      - delay(s, 20)
      - do: hipGraphLaunch(exec, s)
        effect: fill(b, 1, 256)
      - do: hipGraphLaunch(exec, other)
        effect: fill(b, 1, 256)
      - do: hipMemsetAsync(b, 2, 256, other)
        effect: fill(b, 2, 256)
    bugs: [amd-launches-of-one-graph-overlap]

  updated-while-disabled:
    summary: A node that is disabled during an update has the new parameters once it is enabled.
    given:
      a: buffer(device, 256)
      old: buffer(device, 256)
      b: buffer(device, 256)
      n: hipGraphAddMemcpyNode1D(_, g, null, 0, old, a, 256, hipMemcpyDeviceToDevice)
      exec: hipGraphInstantiate(_, g, null, null, 0)
    steps:
      - hipGraphNodeSetEnabled(exec, n, 0)
      - hipGraphMemcpyNodeSetParams1D(n, b, a, 256, hipMemcpyDeviceToDevice)
      - hipGraphExecUpdate(exec, g, _, _)
      - hipGraphNodeSetEnabled(exec, n, 1)
      - do: hipGraphLaunch(exec, s)
        effect: copy(b, a, 256)
    bugs: [amd-copy-node-changed-while-disabled]

  disabled-root:
    summary: With its first node disabled, the rest of a graph still waits for the work ahead of the launch.
    isolate: true
    given:
      other: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
      filled: hipEventCreate(_)
      a: buffer(device, 768)
      b: buffer(device, 768)
    steps:
      - let:
          root: "hipGraphAddMemsetNode(_, g, null, 0, {dst: a, value: 9, elementSize: 1, width: 64, height: 1})"
      - "hipGraphAddMemsetNode(_, g, [root], 1, {dst: b, value: 0x6a, elementSize: 1, width: 62, height: 1})"
      - let:
          exec: hipGraphInstantiate(_, g, null, null, 0)
      - delay(other, 30)
      - do: hipMemsetAsync(b, 0x48, 64, other)
        effect: fill(b, 0x48, 64)
      - hipGraphNodeSetEnabled(exec, root, 0)
      - hipEventRecord(filled, other)
      - hipStreamWaitEvent(s, filled, 0)
      - do: hipGraphLaunch(exec, s)
        effect: fill(b, 0x6a, 62)
    bugs: [nvidia-disabled-root-drops-order, amd-disabled-node-leaks-its-command]

  destroyed-while-running:
    summary: A launch with several branches still finishes. Not every stream shows a deadlock, so there are eight.
    isolate: true
    waive:
      given-back: The case repeats its calls itself, and each further round would take long.
    given:
      streams: each(i, 8, hipStreamCreate(_))
      note: buffer(pinned, 16)
      work: each(i, 4, host_function(note + 4 * i, 7, 1))
      roots: "each(i, 4, hipGraphAddHostNode(_, g, null, 0, {fn: work[i].function, userData: work[i].data}))"
    steps:
      - for: {i: 8}
        steps:
          - let:
              exec: hipGraphInstantiate(_, g, null, null, 0)
          - delay(streams[i], 10)
          - do: hipGraphLaunch(exec, streams[i])
            effect: fill(note, 7, 4, 4)
          - hipGraphExecDestroy(exec)
          - hipStreamSynchronize(streams[i])
    bugs: [amd-destroying-running-branches-hangs]

  event-of-a-destroyed-stream:
    summary: A wait node's event stays complete when the stream that recorded it is gone.
    waive:
      given-back: The spec of hipStreamDestroy watches what a destroyed stream keeps of its last record.
    given:
      gone: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
      e: hipEventCreate(_)
    steps:
      - hipEventRecord(e, gone)
      - hipStreamDestroy(gone)
      - hipGraphAddEventWaitNode(_, g, null, 0, e)
      - hipGraphLaunch(hipGraphInstantiate(_, g, null, null, 0), s)
    bugs: [amd-wait-node-follows-destroyed-stream]

  fill-moved-across-mappings:
    summary: A fill node is changed to more bytes than either of two adjacent mappings has.
    tags: [virtual-memory]
    given:
      b: buffer(seamed, 68KiB)
      painter: "hipGraphAddMemsetNode(_, g, null, 0, {dst: b, value: 1, elementSize: 1, width: 64, height: 1})"
    steps:
      - "hipGraphMemsetNodeSetParams(painter, {dst: b, value: 2, elementSize: 1, width: b.size, height: 1})"
      - do: hipGraphLaunch(hipGraphInstantiate(_, g, null, null, 0), s)
        effect: fill(b, 2, b.size)
    bugs: [amd-changed-fill-node-ends-at-seam]

  launched-with-a-disabled-fill:
    given:
      b: buffer(device, 4KiB)
      painter: "hipGraphAddMemsetNode(_, g, null, 0, {dst: b, value: 1, elementSize: 1, width: 32, height: 1})"
    steps:
      - let:
          exec: hipGraphInstantiate(_, g, null, null, 0)
      - hipGraphNodeSetEnabled(exec, painter, 0)
      - hipGraphLaunch(exec, s)
    bugs: [amd-disabled-node-leaks-its-command]

  changed-beside-a-disabled-node:
    summary: A node is changed between two launches while another is disabled. Freed memory is overwritten, so its use shows.
    environment:
      MALLOC_PERTURB_: "'165'"
      GLIBC_TUNABLES: "'glibc.malloc.tcache_count=0'"
    given:
      a: buffer(device, 4KiB)
      b: buffer(device, 4KiB)
      first: hipGraphAddMemcpyNode1D(_, g, null, 0, b, a, 64, hipMemcpyDeviceToDevice)
      second: hipGraphAddMemcpyNode1D(_, g, [first], 1, b, a, 62, hipMemcpyDeviceToDevice)
    steps:
      - let:
          exec: hipGraphInstantiate(_, g, null, null, 0)
      - hipGraphNodeSetEnabled(exec, first, 0)
      - delay(s, 30)
      - do: hipGraphLaunch(exec, s)
        effect: copy(b, a, 62)
      - hipGraphExecMemcpyNodeSetParams1D(exec, second, a, b, 4KiB, hipMemcpyDeviceToDevice)
      - do: hipGraphLaunch(exec, s)
        effect: copy(a, b, 4KiB)
    bugs: [amd-change-beside-disabled-node-corrupts, amd-disabled-node-leaks-its-command]
