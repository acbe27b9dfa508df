group: stream-order
summary: A copy or fill waits for earlier work in each kind of stream, and is done once its stream is.
takes:
  - filled_earlier  # the call's source or destination, for earlier work to fill; neither pageable nor an array
  - destination: b  # the buffer that the call writes
  - stream: s       # the name, in `given`, of the stream that the spec passes as `stream`

# A case can have the earlier work fill another buffer, by replacing this.
given:
  filled_earlier: $filled_earlier

then:
  - hipStreamSynchronize($stream)
  - verify($destination)

cases:
  after-earlier-work: &ordered
    summary: The stream is held up, so a call that does not wait its turn runs ahead of the fill.
    before:
      - delay($stream, 2)
      - &fill
        do: hipMemsetAsync(filled_earlier, 0xe1, filled_earlier.size, $stream)
        effect: fill(filled_earlier, 0xe1, filled_earlier.size)
  non-blocking-stream:
    <<: *ordered
    given: &non-blocking
      $stream: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
  built-in-stream:
    summary: The per-thread stream waits for its own work, and the legacy stream for that of every blocking stream.
    params:
      handle: {legacy: hipStreamLegacy, per-thread: hipStreamPerThread}
    given:
      $stream: handle
      producer: hipStreamCreate(_) if handle == hipStreamLegacy else handle
    before: &produce
      - delay(producer, 2)
      - do: hipMemsetAsync(filled_earlier, 0xe1, filled_earlier.size, producer)
        effect: fill(filled_earlier, 0xe1, filled_earlier.size)
  after-blocking-stream:
    summary: Work in the null stream waits for every blocking stream.
    given:
      $stream: null
      producer: hipStreamCreate(_)
    before: *produce

  in-every-stream:
    summary: The work is done after what came before it in the stream, and before what comes after it.
    params: {queue: every-stream-kind}
    given:
      $stream: hipStreamCreateWithPriority(_, queue.flags, queue.priority) if queue.made else queue.handle
      done: hipEventCreateWithFlags(_, hipEventDisableTiming)
    args: {stream: $stream}
    steps:
      - delay($stream, 2)
      - *fill
      - call
      - hipEventRecord(done, $stream)
      - hipEventSynchronize(done)
      - verify($destination)
      # Work that strays into the null stream is late now, and so comes after the next fill.
      - delay(null, 2)
      - do: hipMemsetAsync(filled_earlier, 0x1e, filled_earlier.size, $stream)
        effect: fill(filled_earlier, 0x1e, filled_earlier.size)
      - call
      - do: hipMemsetAsync(filled_earlier, 0x2d, filled_earlier.size, $stream)
        effect: fill(filled_earlier, 0x2d, filled_earlier.size)
  beside-a-held-stream:
    summary: The work does not wait for another blocking stream, as it would in the null stream.
    given:
      # A priority of its own keeps it out of the other streams' hardware queues.
      held: hipStreamCreateWithPriority(_, hipStreamDefault, INT_MIN)
      barrier: gate()
    steps:
      - hold(held, barrier)
      - call
      - hipStreamSynchronize($stream)
      - verify($destination)
      - open(barrier)
  again-and-again:
    steps:
      - for: {round: 20}
        steps:
          - do: hipMemsetAsync(filled_earlier, round, filled_earlier.size, $stream)
            effect: fill(filled_earlier, round, filled_earlier.size)
          - call
          - hipStreamSynchronize($stream)
          - verify($destination)
  from-another-thread:
    summary: A stream keeps its order, whichever thread gives it work.
    given: *non-blocking
    steps:
      - delay($stream, 2)
      - *fill
      - thread: [call]
  stream-destroyed-at-once:
    summary: The work that a stream holds is done even if the stream is destroyed first.
    given: *non-blocking
    steps:
      - delay($stream, 2)
      - *fill
      - call
      - hipStreamDestroy($stream)
    then: []
  stream-of-another-device:
    summary: The memory is on the first device. The stream is on one of two, and one of them is current.
    devices: 2
    params:
      place:
        far-stream: {stream: 1, current: 0}
        far-memory: {stream: 1, current: 1}
        both-far: {stream: 0, current: 1}
    given:
      $stream: on(dev[place.stream], hipStreamCreateWithFlags(_, hipStreamNonBlocking))
    before:
      - on(dev[1], hipDeviceEnablePeerAccess(dev[0], 0))
      - on(dev[place.stream], delay($stream, 2))
      - *fill
      - hipSetDevice(dev[place.current])
  after-a-kernel:
    requires: [kernels]
    before:
      - launch($stream, fill, filled_earlier, 0, 1)
      - delay($stream, 2)
      - launch($stream, fill, filled_earlier, 0xe1d2c3b4, filled_earlier.size / 4)

negative:
  null-stream-during-capture:
    summary: The null stream would have to wait for the stream that is capturing.
    tags: [capture]
    before:
      - hipStreamBeginCapture($stream, hipStreamCaptureModeGlobal)
    args: {stream: null}
    expect: hipErrorStreamCaptureImplicit
    bugs: [amd-null-stream-ignores-capture]
