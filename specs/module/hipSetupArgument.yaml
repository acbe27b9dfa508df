api: hipSetupArgument
summary: Copies bytes into the arguments of the launch that this thread is configuring.
include: [configured-launch]

args: {arg: values, size: 24, offset: 0}

steps:
  - hipConfigureCall(one, one, 0, s)
  - call
  - write(values + 8, 0x55667788, 1, 8)  # too late for the launch
  - do: hipLaunchByPtr(kernel)
    effect: fill(a, 0x11223344, 1024, 4)

cases:
  piece-by-piece:
    summary: The pieces may come in any order, and a later one replaces only its own bytes.
    steps:
      - hipConfigureCall(one, one, 0, s)
      - call: {arg: values + 16, size: 8, offset: 16}
      - call: {size: 8}
      - call: {arg: values + 8, size: 4, offset: 8}
      - write(values + 8, 0x55667788, 1, 8)
      - call: {arg: values + 9, size: 2, offset: 9}
      - call: {arg: values + 8, size: 0, offset: 8}
      - do: hipLaunchByPtr(kernel)
        effect: fill(a, 0x11667744, 1024, 4)

negative:
  null-source:
    args: {arg: null}
    steps:
      - hipConfigureCall(one, one, 0, s)
      - call
    expect: hipErrorInvalidValue
    bugs: [amd-null-launch-argument-is-read]
