api: hipExecutionCtxSynchronize
summary: Waits for every stream of a context.
include: [on-each-device, green-context, each-execution-context]

given:
  # On NVIDIA a device's own context also stands for those that have a part of the device.
  streams: each(i, 2, hipExecutionCtxStreamCreate(_, green if i == 0 and nvidia else context, hipStreamNonBlocking, 0))
  h: each(i, 2, buffer(pinned, 256))

setup:
  - for: {i: 2}
    steps:
      - delay(streams[i], 3)
      - launch(streams[i], host_fill, h[i], 0x11223344, 64)

args:
  ctx: context

then:
  - verify(h)
  - hipStreamQuery(streams[0])
  - hipStreamQuery(streams[1])

cases:
  waits-for-no-other-context:
    given:
      held: hipStreamCreateWithPriority(_, hipStreamNonBlocking, INT_MIN)
      barrier: gate()
    setup: []
    steps:
      - hold(held, barrier)
      - call
      - open(barrier)
