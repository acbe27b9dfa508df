# A base: a loaded module, and its kernel hipspec_fill(unsigned *dst, unsigned value, size_t count).
tags: [module]

given:
  m: hipModuleLoadData(_, kernel_image())
  kernel: hipModuleGetFunction(_, m, 'hipspec_fill')
