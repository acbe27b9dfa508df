api: hipDevicePrimaryCtxRelease
summary: Gives up one hold on a device's primary context, which lives on while the runtime uses it.
tags: [context]

given:
  ordinal: dev[0]
  a: buffer(device, 256)
  held: hipDevicePrimaryCtxRetain(_, ordinal)

args:
  dev: ordinal

# Each case needs a new process afterwards, so the refusal is tried in the same one.
steps:
  - call: {dev: device_count}
    expect: hipErrorInvalidDevice
  - call

then:
  - check: hipDevicePrimaryCtxGetState(ordinal, _, _).active == 1
  - check: hipCtxGetCurrent(_) == held
  - verify(a)

unobservable:
  do nothing: The runtime's own hold keeps the context alive.
