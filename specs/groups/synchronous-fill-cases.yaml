group: synchronous-fill-cases
summary: What holds for a fill that takes no stream, and so works in the default stream `s`.
takes:
  - empty           # params that leave nothing to set
  - destination: b  # the buffer that the call writes
  # What CUDA answers to a fill of nothing during a capture. Its runtime returns early, and its driver does not.
  - on_nvidia: hipErrorStreamCaptureImplicit

cases:
  host-does-not-wait:
    summary: A fill from the start of a device allocation returns before it is done.
    given:
      barrier: gate()
    steps:
      - hold(s, barrier)
      - call
      - open(barrier)
    waive: {buffer-bounds: A padded buffer does not start its allocation.}
  waits-when-asked:
    summary: With HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS, a fill of device memory has ended when the call returns.
    given:
      word: buffer(pageable, 4)
    before:
      - write(word, 1, 1, 4)
      - hipPointerSetAttribute(word, HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS, $destination)
      # Where the call is known not to wait, the stream must still be busy afterwards on however slow a machine.
      - delay(s, 300 if amd and not sim else 3)
    then:
      - hipStreamQuery(s)
      - verify($destination)
    bugs: [amd-fill-ignores-sync-memops]

negative:
  empty-during-capture:
    params: $empty
    given:
      captured: hipStreamCreate(_)
    before:
      - hipStreamBeginCapture(captured, hipStreamCaptureModeGlobal)
    then: []
    expect: {nvidia: $on_nvidia, default: hipErrorStreamCaptureImplicit}
