api: hipStreamDestroy
summary: Destroys a stream. Work that is already in it is still done.
tags: [stream]

params:
  flags: [hipStreamDefault, hipStreamNonBlocking]

given:
  s: hipStreamCreateWithFlags(_, flags)
  e: hipEventCreate(_)
  h: buffer(pinned, 256)
  d: buffer(device, 256)

setup:
  - delay(s, 2)
  - launch(s, host_fill, h, 0x11223344, 64)
  - do: hipMemcpyAsync(d, h, 256, hipMemcpyHostToDevice, s)
    effect: copy(d, h, 256)

args:
  stream: s

then:
  - hipDeviceSynchronize()
  - verify([h, d])

cases:
  never-used:
    setup: []
  event-outlives-it:
    before:
      - hipEventRecord(e, s)
    then:
      - hipEventSynchronize(e)
      - verify([h, d])
  another-stream-waits-for-it:
    given:
      other: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
      back: buffer(pinned, 256)
    before:
      - hipEventRecord(e, s)
      - hipStreamWaitEvent(other, e, 0)
      - do: hipMemcpyAsync(back, d, 256, hipMemcpyDeviceToHost, other)
        effect: copy(back, d, 256)
    then:
      - hipStreamSynchronize(other)
      - verify(back)
  ends-its-capture:
    summary: Calls that the capture forbade are allowed again.
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
      - hipMemsetAsync(d, 1, 256, s)
    then:
      - hipMalloc(_, 64)
      - hipDeviceSynchronize()
  from-another-thread:
    steps:
      - thread: [call]
  from-another-device:
    devices: 2
    before:
      - hipSetDevice(dev[1])
    then:
      - check: hipGetDevice(_) == dev[1]

negative:
  built-in-stream:
    params:
      handle: {null-stream: null, per-thread: hipStreamPerThread}
    args: {stream: handle}
    expect: hipErrorInvalidHandle
  legacy-stream:
    args: {stream: hipStreamLegacy}
    expect: hipErrorInvalidHandle
    bugs: [amd-legacy-stream-destroy]
  twice:
    requires:
      - amd and not since(7, 0)
    before:
      - hipStreamDestroy(s)
    expect: hipErrorContextIsDestroyed
