group: default-stream-order
summary: A copy or fill that takes no stream waits for earlier work in the default stream, and is done once that is.
takes:
  - filled_earlier  # the call's source or destination, for earlier work to fill; neither pageable nor an array
  - destination: b  # the buffer that the call writes
  - stream: s       # the default stream: null, or hipStreamPerThread for an `_spt` function

# A case can have the earlier work fill another buffer, by replacing this.
given:
  filled_earlier: $filled_earlier

then:
  - hipStreamSynchronize($stream)
  - verify($destination)

cases:
  after-earlier-work:
    summary: The stream is held up, so a call that does not wait its turn runs ahead of the fill.
    before:
      - delay($stream, 2)
      - do: hipMemsetAsync(filled_earlier, 0xe1, filled_earlier.size, $stream)
        effect: fill(filled_earlier, 0xe1, filled_earlier.size)
  after-blocking-stream:
    summary: Work in the null stream waits for every blocking stream.
    given:
      producer: hipStreamCreate(_)
    before:
      - delay(producer, 2)
      - do: hipMemsetAsync(filled_earlier, 0xe1, filled_earlier.size, producer)
        effect: fill(filled_earlier, 0xe1, filled_earlier.size)
  beside-a-held-stream:
    summary: The null stream does not wait for a non-blocking stream, nor a thread's own stream for a blocking one.
    given:
      # A priority of its own keeps it out of the other streams' hardware queues.
      held: hipStreamCreateWithPriority(_, hipStreamNonBlocking if $stream == null else hipStreamDefault, INT_MIN)
      barrier: gate()
    steps:
      - hold(held, barrier)
      - call
      # By its other name, since given a null, HIP 6.3 does not return while the gate is closed.
      - hipStreamSynchronize(hipStreamLegacy if $stream == null else $stream)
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
    summary: A new thread's call keeps the order of that thread's default stream.
    steps:
      - thread:
          - delay($stream, 2)
          - do: hipMemsetAsync(filled_earlier, 0xe1, filled_earlier.size, $stream)
            effect: fill(filled_earlier, 0xe1, filled_earlier.size)
          - call
          - hipStreamSynchronize($stream)
          - verify($destination)
  after-a-kernel:
    requires: [kernels]
    before:
      - launch($stream, fill, filled_earlier, 0, 1)
      - delay($stream, 2)
      - launch($stream, fill, filled_earlier, 0xe1d2c3b4, filled_earlier.size / 4)
