api: hipStreamCreate
summary: Makes a blocking stream of default priority on the current device.
include:
  - on-each-device
  - from-threads
  - makes-a-stream
  - harmless-during-capture
  - waits-for-no-stream: {stream: hipStreamLegacy}
omit: [from-another-device]
tags: [stream]

given:
  h: buffer(pinned, 256)
  d: buffer(device, 256)

args:
  stream: _

then:
  - check: stream != null
  - check: hipStreamGetFlags(stream, _) == hipStreamDefault
  - check: hipStreamGetPriority(stream, _) == 0
  - check: hipStreamGetDevice(stream, _) == home
  - check: hipStreamIsCapturing(stream, _) == hipStreamCaptureStatusNone
  - hipStreamQuery(stream)
  - delay(stream, 2)
  - launch(stream, host_fill, h, 0x11223344, 64)
  - do: hipMemcpyAsync(d, h, 256, hipMemcpyHostToDevice, stream)
    effect: copy(d, h, 256)

cases:
  waits-for-null-stream:
    given:
      back: buffer(pinned, 256)
    then:
      - delay(null, 3)
      - do: hipMemsetAsync(d, 7, 256, null)
        effect: fill(d, 7, 256)
      - do: hipMemcpyAsync(back, d, 256, hipMemcpyDeviceToHost, stream)
        effect: copy(back, d, 256)
  holds-up-null-stream:
    given:
      back: buffer(pinned, 256)
    then:
      - delay(stream, 3)
      - do: hipMemsetAsync(d, 7, 256, stream)
        effect: fill(d, 7, 256)
      - do: hipMemcpyAsync(back, d, 256, hipMemcpyDeviceToHost, null)
        effect: copy(back, d, 256)
  upload-waits-for-null-stream:
    summary: The delay is long for the small copy on NVIDIA, so that its bug shows every time.
    params:
      bytes: [256, 64KiB]
    given:
      h: buffer(pinned, bytes)
      d: buffer(device, bytes)
      from: buffer(device, bytes)
    then:
      - delay(null, 100 if nvidia and bytes == 256 else 3)
      - do: hipMemcpyAsync(h, from, bytes, hipMemcpyDeviceToHost, null)
        effect: copy(h, from, bytes)
      - do: hipMemcpyAsync(d, h, bytes, hipMemcpyHostToDevice, stream)
        effect: copy(d, h, bytes)
    bugs:
      - id: nvidia-small-upload-reads-early
        when: bytes == 256
  many:
    summary: More streams than a device has hardware queues are all distinct, and all do their work.
    given:
      others: each(i, 15, hipStreamCreate(_))
    then:
      - check: each(i, 15, others[i] != stream)
      - for: {i: 16}
        steps:
          - do: hipMemsetAsync(d + 16 * i, i, 16, stream if i == 15 else others[i])
            effect: fill(d + 16 * i, i, 16)
  outlives-its-thread:
    steps:
      - thread: [call]
  during-capture:
    summary: The new stream is no part of the capture, and does not spoil it.
    given:
      captured: hipStreamCreate(_)
    before:
      - hipStreamBeginCapture(captured, hipStreamCaptureModeGlobal)
    then:
      - check: hipStreamIsCapturing(stream, _) == hipStreamCaptureStatusNone
      - hipStreamEndCapture(captured, _)
  on-second-device:
    devices: 2
    before:
      - hipSetDevice(dev[1])
    then:
      - hipSetDevice(dev[0])
      - check: hipStreamGetDevice(stream, _) == dev[1]

negative:
  null-stream:
    args: {stream: null}
    expect: hipErrorInvalidValue
