api: hipGraphLaunch
summary: Runs an executable graph in stream order.
include:
  - on-each-device
  - from-threads
  - graph-shapes:
      use:
        graphExec: hipGraphInstantiate(_, shaped, null, null, 0)
      run:
        - hipStreamSynchronize(s)
  - refuses-destroyed-stream
tags: [graph, stream]

params:
  queue: graph-streams
  branches: [1, 2, 6]

# Each branch fills the start of its part of `a`, then copies the part to `b`.
given:
  s: queue
  a: buffer(device, 256 * branches)
  b: buffer(pinned, 256 * branches)
  g: hipGraphCreate(_, 0)
  painters: "each(i, branches, hipGraphAddMemsetNode(_, g, null, 0, {dst: a + 256 * i, value: i, elementSize: 1, width: 100, height: 1}))"
  copiers: each(i, branches, hipGraphAddMemcpyNode1D(_, g, [painters[i]], 1, b + 256 * i, a + 256 * i, 256, hipMemcpyDeviceToHost))
  exec: hipGraphInstantiate(_, g, null, null, 0)

args:
  graphExec: exec
  stream: s

effect:
  - each(i, branches, fill(a + 256 * i, i, 100))
  - copy(b, a, a.size)

then:
  - hipStreamSynchronize(s)
  - verify(b)

cases:
  after-earlier-work:
    summary: Every branch waits for what the stream held.
    params: {queue: all, branches: [1, 6]}
    before:
      # Long enough, where branches are known to start early, for that to show on a busy machine too.
      - delay(s, 300 if amd and not sim and since(7, 0) and branches > 1 else 2)
      - do: hipMemsetAsync(a, 0xEE, a.size, s)
        effect: fill(a, 0xEE, a.size)
    bugs:
      - id: amd-graph-roots-start-early
        when: branches > 1

  before-later-work:
    summary: What the stream gets next waits for every branch.
    params: {queue: all, branches: [1, 6]}
    steps:
      - delay(s, 2)
      - call
      - do: hipMemsetAsync(a, 0xEE, a.size, s)
        effect: fill(a, 0xEE, a.size)

  returns-at-once:
    params: {branches: [2]}
    given:
      barrier: gate()
    steps:
      - hold(s, barrier)
      - call
      - do: hipStreamQuery(s)
        expect: hipErrorNotReady
      - open(barrier)

  reads-memory-at-each-launch:
    params: {branches: all}
    steps:
      - for: {round: 3}
        steps:
          - do: hipMemsetAsync(a, 0xE0 + round, a.size, s)
            effect: fill(a, 0xE0 + round, a.size)
          - hipStreamSynchronize(s)
          - call
          - hipStreamSynchronize(s)
          - verify(b)

  on-another-stream-each-time:
    params: {branches: all}
    given:
      other: hipStreamCreate(_)
    steps:
      - call: {stream: other}
      - hipStreamSynchronize(other)
      - write(b, 0xEE, b.size)
      - call

  from-another-thread:
    steps:
      - thread: [call]

  on-another-device:
    devices: 2
    steps:
      - on(dev[1], hipDeviceSynchronize())
      - hipSetDevice(dev[1])
      - call

  long-chain:
    summary: Two hundred nodes hand eight bytes on, each to the next.
    given:
      track: buffer(device, 8 * 201)
      chain: hipGraphCreate(_, 0)
      hops: each(i, 200, hipGraphAddMemcpyNode1D(_, chain, null, 0, track + 8 * (i + 1), track + 8 * i, 8, hipMemcpyDeviceToDevice))
    setup:
      - hipGraphAddDependencies(chain, each(i, 199, hops[i]), each(i, 199, hops[i + 1]), 199)
    args:
      graphExec: hipGraphInstantiate(_, chain, null, null, 0)
    effect: each(i, 200, copy(track + 8 * (i + 1), track, 8))

  large-copy-on-first-launch:
    summary: The end of a 128 MiB copy is read only when it has been made.
    given:
      source: hipMalloc(_, 128MiB)
      middle: hipMalloc(_, 128MiB)
      tail: middle + 128MiB - 256
      chain: hipGraphCreate(_, 0)
      paint: {dst: source + 127MiB, value: 0x5A, elementSize: 1, width: 1MiB, height: 1}
      painter: hipGraphAddMemsetNode(_, chain, null, 0, paint)
      copier: hipGraphAddMemcpyNode1D(_, chain, [painter], 1, middle, source, 128MiB, hipMemcpyDeviceToDevice)
    setup:
      - hipGraphAddMemcpyNode1D(_, chain, [copier], 1, a, tail, 256, hipMemcpyDeviceToDevice)
      - hipMemset(tail, 0, 256)
      - hipDeviceSynchronize()
    args:
      graphExec: hipGraphInstantiate(_, chain, null, null, 0)
    effect: fill(a, 0x5A, 256)

  many-times:
    summary: Each launch moves the bytes on by one place, so that one which is lost, repeated or out of turn shows.
    params:
      branches: [1, 2]
      pace:
        back-to-back: {launches: 260, waits: false}
        one-at-a-time: {launches: 40, waits: true}
    given:
      belt: buffer(device, 512)
      spare: buffer(device, 510)
      part: 510 / branches
      shift: hipGraphCreate(_, 0)
      lift: hipGraphAddMemcpyNode1D(_, shift, null, 0, spare, belt + 1, 510, hipMemcpyDefault)
      drops: each(i, branches, hipGraphAddMemcpyNode1D(_, shift, [lift], 1, belt + part * i, spare + part * i, part, hipMemcpyDefault))
      shifter: hipGraphInstantiate(_, shift, null, null, 0)
    args: {graphExec: shifter}
    effect:
      - copy(spare, belt + 1, 510)
      - copy(belt, spare, 510)
    steps:
      - for: {round: pace.launches}
        steps:
          - call
          - if: pace.waits
            steps:
              - hipStreamSynchronize(s)
              - verify(belt)
  with-a-late-branch:
    summary: Behind a single root, every branch waits for what the stream held, and what it gets next waits for the slowest.
    params: {queue: all, branches: [6], late: [0, 5]}
    given:
      recorder: hipStreamCreate(_)
    setup:
      # A captured delay describes a host node that takes its time.
      - hipStreamBeginCapture(recorder, hipStreamCaptureModeThreadLocal)
      - delay(recorder, 0 if sim else 2)
      - let:
          pause: hipGraphHostNodeGetParams(hipGraphGetNodes(hipStreamEndCapture(recorder, _), out([null]), out(1)).nodes[0], _)
          root: hipGraphAddEmptyNode(_, g, null, 0)
      - hipGraphAddDependencies(g, each(i, branches, root), painters, branches)
      - hipGraphAddDependencies(g, [hipGraphAddHostNode(_, g, [painters[late]], 1, pause)], [copiers[late]], 1)
      - let:
          exec: hipGraphInstantiate(_, g, null, null, 0)
    steps:
      - delay(s, 2)
      - &earlier-fill
        do: hipMemsetAsync(a, 0xEE, a.size, s)
        effect: fill(a, 0xEE, a.size)
      - call
      - *earlier-fill
  after-the-null-stream:
    summary: A launch in a blocking stream waits for the null stream, which in turn waits for it.
    steps:
      - delay(null, 2)
      - &null-stream-fill
        do: hipMemsetAsync(a, 0xEE, a.size, null)
        effect: fill(a, 0xEE, a.size)
      - call
      - *null-stream-fill
  stream-destroyed-at-once:
    summary: The launch is carried out, and the executable can be launched in another stream.
    params: {branches: [1, 2]}
    given:
      other: hipStreamCreate(_)
    steps:
      - delay(other, 2)
      - call: {stream: other}
      - hipStreamDestroy(other)
      - hipDeviceSynchronize()
      - verify(b)
      - write(b, 0xEE, b.size)
      - call
  in-a-stream-of-another-device:
    devices: 2
    params: {branches: [1, 2], current: [0, 1]}
    given:
      s: on(dev[1], hipStreamCreate(_))
    before:
      - on(dev[1], hipDeviceEnablePeerAccess(dev[0], 0))
      - hipSetDevice(dev[current])
    bugs:
      - id: amd-branches-in-another-device
        when: branches == 2

  holds-up-no-other-stream:
    summary: Another blocking stream does not wait for the launch, as it would for one in the null stream.
    given:
      # A priority of its own keeps it out of the other streams' hardware queues.
      other: hipStreamCreateWithPriority(_, hipStreamDefault, INT_MIN)
      aside: buffer(device, 256)
      barrier: gate()
      named: s
    steps:
      - hold(s, barrier)
      - call: {stream: named}
      - do: hipMemsetAsync(aside, 1, 256, other)
        effect: fill(aside, 1, 256)
      - hipStreamSynchronize(other)
      - open(barrier)

negative:
  null-executable:
    args: {graphExec: null}
    expect: hipErrorInvalidValue
  stream-being-captured:
    given:
      captured: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
    before:
      - hipStreamBeginCapture(captured, hipStreamCaptureModeThreadLocal)
    args: {stream: captured}
    expect: hipErrorStreamCaptureUnsupported
    bugs: [amd-graph-launch-ignores-capture]
  allocation-still-live:
    given:
      request:
        poolProps:
          allocType: hipMemAllocationTypePinned
          location:
            type: hipMemLocationTypeDevice
            id: dev[0]
        bytesize: 256
      owner: hipGraphCreate(_, 0)
      block: hipGraphAddMemAllocNode(_, owner, null, 0, out(request)).pNodeParams.dptr
      allocating: hipGraphInstantiate(_, owner, null, null, 0)
    effect: []
    before:
      - hipGraphLaunch(allocating, s)
      - hipStreamSynchronize(s)
    steps:
      - call: {graphExec: allocating}
      - hipStreamSynchronize(s)
      - hipFree(block)
    expect: hipErrorInvalidValue
    bugs:
      - id: amd-relaunch-with-live-allocation
        when: attribute(hipDeviceAttributeVirtualMemoryManagementSupported)
      - id: amd-pools-need-virtual-memory
        when: not attribute(hipDeviceAttributeVirtualMemoryManagementSupported)
        fails: hipSuccess
  destroyed-executable:
    requires:
      - amd and not since(7, 0)
    before:
      - hipGraphExecDestroy(exec)
    expect: hipErrorInvalidValue
