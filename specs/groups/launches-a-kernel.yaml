group: launches-a-kernel
summary: What holds for every launch of hipspec_fill(unsigned *dst, unsigned value, size_t count).
# Where kernels cannot run, a negative case's control is a captured launch (`refused`, below). The capture ends before
# the faulty call, since AMD checks a captured launch with other code and gives other errors.
tags: [module, launch]

params:
  runs: [true]
  to: [device, pinned, managed]
  words: [1000, 1]

given:
  captured: not runs
  a: buffer(to, 4KiB)
  s: hipStreamCreate(_)
  # The kernel's three arguments, laid out as it takes them, and then their size.
  values: buffer(pageable, 32)

setup:
  - write(values, a, 1, 8)
  - write(values + 8, 0x11223344, 1, 8)
  - write(values + 16, words, 1, 8)
  - write(values + 24, 24, 1, 8)
  # The launch must follow this one, which also skips the case where kernels cannot run.
  - if: not captured
    steps:
      - launch(s, fill, a, 0x55667788, 1)
  - if: captured
    steps:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)

then:
  - if: not captured
    steps:
      - hipStreamSynchronize(s)
      - verify(a)
  - if: captured
    steps:
      - let:
          found: hipGraphGetNodes(hipStreamEndCapture(s, _), _, out(1))
      - check: found.numNodes == 1
      - check: hipGraphNodeGetType(found.nodes, _) == hipGraphNodeTypeKernel

cases:
  most-shared-memory:
    args:
      sharedMemBytes: attribute(hipDeviceAttributeMaxSharedMemoryPerBlock)
  in-stream-order:
    params:
      to: [pinned]
      kind:
        non-blocking: "'non-blocking'"
        null-stream: "'null'"
        per-thread: "'per-thread'"
    given:
      s: >-
        null if kind == 'null' else hipStreamPerThread if kind == 'per-thread'
        else hipStreamCreateWithFlags(_, hipStreamNonBlocking)
    before:
      - delay(s, 3)
      - launch(s, host_fill, a, 0x55667788, 1024)
  arguments-are-copied-at-once:
    before:
      - delay(s, 3)
    steps:
      - call
      - write(values + 8, 0x55667788, 1, 8)
  captured-and-launched:
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    effect: []
    then:
      - write(values + 8, 0x55667788, 1, 8)
      - let:
          graph: hipStreamEndCapture(s, _)
      - check: hipGraphGetNodes(graph, null, _) == 1
      - do: hipGraphLaunch(hipGraphInstantiateWithFlags(_, graph, 0), s)
        effect: fill(a, 0x11223344, words, 4)

negative:
  too-much-shared-memory:
    <<: &refused
      given: {captured: not kernels}
      before:
        - if: captured
          steps:
            - hipStreamEndCapture(s, _)
    args:
      sharedMemBytes: attribute(hipDeviceAttributeMaxSharedMemoryPerBlock) + 1
    expect: hipErrorInvalidValue
  invalidated-capture:
    given:
      captured: not kernels
      broken: hipStreamCreate(_)
    before:
      - if: captured
        steps:
          - hipStreamEndCapture(s, _)
      - hipStreamBeginCapture(broken, hipStreamCaptureModeGlobal)
      - do: hipStreamQuery(broken)
        expect: hipErrorStreamCaptureUnsupported
    args: {stream: broken}
    expect: hipErrorStreamCaptureInvalidated
