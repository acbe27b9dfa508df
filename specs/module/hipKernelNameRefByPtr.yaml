api: hipKernelNameRefByPtr
summary: Gives the name of the kernel that a host function stands for. It is AMD's alone.
include: [on-each-device, harmless-during-capture]
tags: [module]

args:
  hostFunction: host_symbol('hipspec_fill')
  stream: null

then:
  - check: returned == 'hipspec_fill'

cases:
  another-kernel:
    args:
      hostFunction: host_symbol('hipspec_square')
      stream: hipStreamCreate(_)
    then:
      - check: returned == 'hipspec_square'
  null-function:
    args: {hostFunction: null}
    then: &no-name
      - check: returned == null
  not-a-kernel:
    args:
      hostFunction: host_symbol('hipspec_constant')
    then: *no-name

unobservable:
  ignore stream: A kernel has one name on every device.
