# A base: the kernel hipspec_fill(unsigned *dst, unsigned value, size_t count), as a compiled program names it.
tags: [module]

given:
  kernel: host_symbol('hipspec_fill')
