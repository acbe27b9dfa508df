name: threads-use-graphs
summary: Threads capture, build and launch graphs at once. No graph is used by two of them, which is not allowed.
tags: [threads, graph]
threads: 4

given:
  s: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
  a: buffer(pinned, 256)
  d: buffer(device, 256)
  b: buffer(pinned, 256)

cases:
  captured:
    summary: Each graph has its own thread's work and no other. No call is made that a global capture forbids.
    tags: [capture]
    params:
      mode:
        global: hipStreamCaptureModeGlobal
        thread-local: hipStreamCaptureModeThreadLocal
        relaxed: hipStreamCaptureModeRelaxed
    given:
      side: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
      link: hipEventCreateWithFlags(_, hipEventDisableTiming)
    steps:
      - for: {round: 4}
        steps:
          - hipStreamBeginCapture(s, mode)
          - hipMemcpyAsync(d, a, 256, hipMemcpyHostToDevice, s)
          - hipEventRecord(link, s)
          - hipStreamWaitEvent(side, link, 0)
          - hipMemsetAsync(d + 16, round, 16, side)
          - hipEventRecord(link, side)
          - hipStreamWaitEvent(s, link, 0)
          - hipMemcpyAsync(b, d, 256, hipMemcpyDeviceToHost, s)
          - let:
              graph: hipStreamEndCapture(s, _)
          - check: hipGraphGetNodes(graph, null, out(0)) == 3
      - if: mode != hipStreamCaptureModeGlobal
        steps:
          - hipGraphLaunch(hipGraphInstantiate(_, graph, null, null, 0), s)
          - effect:
              - copy(d, a, 256)
              - fill(d + 16, 3, 16)
              - copy(b, d, 256)
  built-cloned-and-launched:
    steps:
      - for: {round: 4}
        steps:
          - let:
              graph: hipGraphCreate(_, 0)
              there: hipGraphAddMemcpyNode1D(_, graph, null, 0, d, a + 64 * round, 64, hipMemcpyHostToDevice)
          - hipGraphAddMemcpyNode1D(_, graph, [there], 1, b + 64 * round, d, 64, hipMemcpyDeviceToHost)
          - let:
              clone: hipGraphClone(_, graph)
              exec: hipGraphInstantiate(_, clone, null, null, 0)
          - hipGraphDestroy(graph)
          - hipGraphLaunch(exec, s)
          - effect:
              - copy(d, a + 64 * round, 64)
              - copy(b + 64 * round, d, 64)
          - hipStreamSynchronize(s)
          - verify(b)
          - hipGraphExecDestroy(exec)
          - hipGraphDestroy(clone)
  edited-between-launches:
    params:
      queue: {own: true, null-stream: false}
    given:
      graph: hipGraphCreate(_, 0)
      there: hipGraphAddMemcpyNode1D(_, graph, null, 0, d, a, 32, hipMemcpyHostToDevice)
      back: hipGraphAddMemcpyNode1D(_, graph, [there], 1, b, d, 32, hipMemcpyDeviceToHost)
      exec: hipGraphInstantiate(_, graph, null, null, 0)
    steps:
      - for: {round: 8}
        steps:
          - hipGraphExecMemcpyNodeSetParams1D(exec, there, d, a + 32 * round, 32, hipMemcpyHostToDevice)
          - hipGraphLaunch(exec, s if queue else null)
          - effect:
              - copy(d, a + 32 * round, 32)
              - copy(b, d, 32)
          - hipStreamSynchronize(s if queue else null)
          - verify(b)
