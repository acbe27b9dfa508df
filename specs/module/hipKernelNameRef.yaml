api: hipKernelNameRef
summary: Gives a kernel's name. It is AMD's alone.
include: [on-each-device, harmless-during-capture]
tags: [module]

given:
  m: hipModuleLoadData(_, kernel_image())
  kernel: hipModuleGetFunction(_, m, 'hipspec_fill')

args:
  f: kernel

then:
  - check: returned == 'hipspec_fill'

cases:
  another-kernel:
    args:
      f: hipModuleGetFunction(_, m, 'hipspec_square')
    then:
      - check: returned == 'hipspec_square'
  null-kernel:
    args: {f: null}
    then:
      - check: returned == null
