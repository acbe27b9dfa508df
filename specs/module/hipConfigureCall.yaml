api: hipConfigureCall
summary: Gives the shape and the stream of the launch that this thread's next hipLaunchByPtr makes.
include: [configured-launch]

args:
  gridDim: {x: 2, y: 3, z: 4}
  blockDim: {x: 8, y: 5, z: 6}
  sharedMem: 512
  stream: s

then:
  - hipSetupArgument(values, 24, 0)
  - delay(s, 3)
  - do: hipMemsetAsync(a, 0xe1, 4KiB, s)
    effect: fill(a, 0xe1, 4KiB)
  - do: hipLaunchByPtr(kernel)
    effect: fill(a, 0x11223344, 1024, 4)
  - hipStreamSynchronize(s)
  - verify(a)
  - check: hipMemcpyDtoH(out([0, 0, 0, 0, 0, 0], uint32_t), noted_at, 24) == [2, 3, 4, 8, 5, 6]

cases:
  in-a-captured-launch:
    tags: [capture]
    then:
      - hipSetupArgument(values, 24, 0)
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
      - do: hipLaunchByPtr(kernel)
        effect: []
      - let:
          found: hipGraphGetNodes(hipStreamEndCapture(s, _), _, out(1))
      - check: found.numNodes == 1
      - check: hipGraphKernelNodeGetParams(found.nodes, _).sharedMemBytes == 512
  around-another-launch:
    summary: A launch's arguments may themselves launch, so configurations stack. Another thread has a stack of its own.
    steps:
      - call
      - hipConfigureCall(one, one, 0, s)
      - hipSetupArgument(values, 24, 0)
      - thread:
          - call: {gridDim.x: 7}
      - do: hipLaunchByPtr(kernel)
        effect: fill(a, 0x11223344, 1024, 4)
      - hipStreamSynchronize(s)
      - check: hipMemcpyDtoH(out([0, 0, 0, 0, 0, 0], uint32_t), noted_at, 24) == [1, 1, 1, 1, 1, 1]
  refused-at-the-launch:
    summary: A shape that no device can run is taken here, and nothing runs.
    steps:
      - for: {round: 3}
        steps:
          - call:
              gridDim.y: 0 if round == 0 else 1
              blockDim.x: 1025 if round == 1 else 1
              sharedMem: attribute(hipDeviceAttributeMaxSharedMemoryPerBlock) + 1 if round == 2 else 0
          - hipSetupArgument(values, 24, 0)
          - do: hipLaunchByPtr(kernel)
            expect:
              round == 0 and not since(amd, 6, 4): hipErrorInvalidConfiguration
              default: hipErrorInvalidValue
    then: []
