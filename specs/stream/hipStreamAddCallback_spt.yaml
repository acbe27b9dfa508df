api: hipStreamAddCallback_spt
summary: Calls a function on the host with a stream's status. The null stream is the thread's own.
include: [per-thread-default-stream]
tags: [stream]

given:
  h: buffer(pinned, 256)
  d: buffer(device, 256)
  work: stream_callback(h, 0x11223344, 32)

setup:
  - delay(meant, 2)
  - do: hipMemcpyAsync(h, d, 256, hipMemcpyDeviceToHost, meant)
    effect: copy(h, d, 256)

args:
  stream: s
  userData: work.data
  callback: work.function
  flags: 0

effect: fill(h, 0x11223344, 32, 4)

then:
  - hipStreamSynchronize(meant)
  - verify(h)

negative:
  null-callback:
    args: {callback: null}
    expect: hipErrorInvalidValue
  reserved-flags:
    args: {flags: 1}
    expect: hipErrorInvalidValue
