group: configured-launch
summary: What the three calls of a launch in parts need. Each case costs a process, since the parts stay with the thread.
tags: [module, launch]

given:
  a: buffer(device, 4KiB)
  s: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
  kernel: host_symbol('hipspec_fill')
  one: {x: 1, y: 1, z: 1}
  # The kernel's three arguments, laid out as it takes them.
  values: buffer(pageable, 24)
  noted_at: hipGetSymbolAddress(_, host_symbol('hipspec_shape'))

setup:
  - write(values, a, 1, 8)
  - write(values + 8, 0x11223344, 1, 8)
  - write(values + 16, 1024, 1, 8)
