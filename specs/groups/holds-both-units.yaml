group: holds-both-units
summary: A linked image loads as the module `m`, and has the variables and the kernel of both units.
takes:
  - image

then:
  - let:
      m: hipModuleLoadData(_, $image)
  - check: hipMemcpyDtoH(out(_, int), hipModuleGetGlobal(_, null, m, 'answer'), 4) == 42
  - check: hipMemcpyDtoH(out(_, int), hipModuleGetGlobal(_, null, m, 'other'), 4) == 7
  - check: hipModuleGetFunction(_, m, 'doubles') != null
