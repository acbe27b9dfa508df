api: hipDevicePrimaryCtxRelease
summary: Gives up one reference to a device's primary context, which lives on while the runtime uses it.
include: [on-each-device]
tags: [context]
omit: [from-another-device]

given:
  a: buffer(device, 256)
  s: hipStreamCreate(_)

args:
  dev: home

# Each case needs a new process afterwards, so the same one repeats the call and tries the refusals.
steps:
  - for: {round: 20}
    steps:
      - let:
          primary: hipDevicePrimaryCtxRetain(_, home)
      - call
      - check: hipCtxGetCurrent(_) == primary
  - call: {dev: -1}
    expect: hipErrorInvalidDevice
  - call: {dev: device_count}
    expect: hipErrorInvalidDevice
  - check: hipDevicePrimaryCtxGetState(home, _, _).active == 1
  - do: hipMemsetAsync(a, 7, 128, s)
    effect: fill(a, 7, 128)

unobservable:
  do nothing: The runtime's own reference keeps the context alive, and AMD's header says that nothing is released.
  leak: A case of this function ends its process, so it is never repeated.
