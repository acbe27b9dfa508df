group: capturable
summary: The call can be captured into a graph, and is refused once the capture has been invalidated.
takes:
  - stream: s                 # the name, in `given`, of the stream that the call works in
  - destination: b            # the buffer that the call writes
  - refilled: filled_earlier  # its source or destination, to fill between launches; `stream-order` gives this name
  - bugs: []                  # the known bugs of every case in which the call is captured

cases:
  captured:
    summary: The work goes into the graph, and is done when that is launched.
    tags: [capture]
    steps:
      - hipStreamBeginCapture($stream, hipStreamCaptureModeGlobal)
      - call
      - let:
          graph: hipStreamEndCapture($stream, _)
      - check: hipGraphGetNodes(graph, null, out(0)) > 0
        name: has-a-node
      - hipGraphLaunch(hipGraphInstantiateWithFlags(_, graph, 0), $stream)
    bugs: $bugs

  captured-in-every-stream:
    summary: Nothing is done until the graph is launched, and each launch does it anew.
    tags: [capture]
    params:
      queue: every-stream-kind
      how: &modes
        global: hipStreamCaptureModeGlobal
        thread-local: hipStreamCaptureModeThreadLocal
        relaxed: hipStreamCaptureModeRelaxed
    where: queue.capturable
    given:
      $stream: hipStreamCreateWithPriority(_, queue.flags, queue.priority) if queue.made else queue.handle
      launches: 16 if how == hipStreamCaptureModeGlobal else 2
    steps:
      - hipStreamBeginCapture($stream, how)
      - call
      - let:
          graph: hipStreamEndCapture($stream, _)
      - check: hipGraphGetNodes(graph, null, out(0)) > 0
        name: has-a-node
      - hipDeviceSynchronize()
      - verify($destination)
      - let:
          exec: hipGraphInstantiateWithFlags(_, graph, 0)
      - hipGraphDestroy(graph)
      - for: {round: launches}
        steps:
          - if: round > 0
            steps:
              - do: hipMemsetAsync($refilled, round, $refilled.size, $stream)
                effect: fill($refilled, round, $refilled.size)
          - hipGraphLaunch(exec, $stream)
          - hipStreamSynchronize($stream)
          - verify($destination)
    bugs: $bugs

  captured-with-other-work:
    summary: The call's node follows what was captured ahead of it, and what is captured next follows that node.
    tags: [capture]
    params:
      fill_comes: {first: 0, last: 1}
      route:
        same-stream: {joined: false, threaded: false}
        joined-stream: {joined: true, threaded: false}
        another-thread: {joined: false, threaded: true}
    given:
      $stream: hipStreamCreate(_)
      leader: hipStreamCreate(_) if route.joined else $stream
      link: hipEventCreateWithFlags(_, hipEventDisableTiming)
    steps:
      - hipStreamBeginCapture(leader, hipStreamCaptureModeGlobal)
      - if: fill_comes == 0
        steps: &fill
          - do: hipMemsetAsync($refilled, 0xe1, $refilled.size, leader)
            effect: fill($refilled, 0xe1, $refilled.size)
      - if: route.joined
        steps:
          - hipEventRecord(link, leader)
          - hipStreamWaitEvent($stream, link, 0)
      - if: route.threaded
        steps:
          - thread: [call]
      - if: not route.threaded
        steps: [call]
      - if: route.joined
        steps:
          - hipEventRecord(link, $stream)
          - hipStreamWaitEvent(leader, link, 0)
      - if: fill_comes == 1
        steps: *fill
      - let:
          graph: hipStreamEndCapture(leader, _)
      - check: hipGraphGetNodes(graph, null, out(0)) > 1
        name: has-a-node
      - check: hipGraphGetRootNodes(graph, null, out(0)) == 1
        name: one-chain
      - hipGraphLaunch(hipGraphInstantiateWithFlags(_, graph, 0), $stream)
    bugs: $bugs

  beside-a-capture:
    summary: A capture of another stream neither takes the work nor is spoilt by it.
    tags: [capture]
    params:
      how: *modes
      threaded: [false, true]
    given:
      $stream: hipStreamCreate(_)
      capturing: hipStreamCreate(_)
    steps:
      - hipStreamBeginCapture(capturing, how)
      - if: threaded
        steps:
          - thread: [call]
      - if: not threaded
        steps: [call]
      - check: hipGraphGetNodes(hipStreamEndCapture(capturing, _), null, out(0)) == 0
        name: has-no-node

negative:
  invalidated-capture:
    tags: [capture]
    before:
      - hipStreamBeginCapture($stream, hipStreamCaptureModeGlobal)
      - do: hipStreamSynchronize($stream)
        expect: hipErrorStreamCaptureUnsupported
    expect: hipErrorStreamCaptureInvalidated
