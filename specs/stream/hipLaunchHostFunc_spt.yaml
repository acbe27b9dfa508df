api: hipLaunchHostFunc_spt
summary: Calls a function on the host in stream order. The null stream is the thread's own.
include: [per-thread-default-stream]
tags: [stream]

given:
  h: buffer(pinned, 256)
  d: buffer(device, 256)
  work: host_function(h, 0x11223344, 32)

setup:
  - delay(meant, 2)
  - do: hipMemcpyAsync(h, d, 256, hipMemcpyDeviceToHost, meant)
    effect: copy(h, d, 256)

args:
  stream: s
  fn: work.function
  userData: work.data

effect: fill(h, 0x11223344, 32, 4)

then:
  - hipStreamSynchronize(meant)
  - verify(h)

negative:
  null-function:
    args: {fn: null}
    expect: hipErrorInvalidValue
