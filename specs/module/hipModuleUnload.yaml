api: hipModuleUnload
summary: Unloads a module, and frees its globals.
include: [on-each-device, from-threads]
tags: [module]

given:
  m: hipModuleLoadData(_, kernel_image())
  global: hipModuleGetGlobal(_, null, m, 'hipspec_global')

setup:
  - hipMemGetAddressRange(_, _, global)

args:
  module: m

then:
  - do: hipMemGetAddressRange(_, _, global)
    expect: hipErrorNotFound

cases:
  spares-other-modules:
    given:
      other: hipModuleLoadData(_, kernel_image())
      kept: track(device, hipModuleGetGlobal(_, null, other, 'hipspec_global'), 64)
    then:
      - hipModuleGetFunction(_, other, 'hipspec_fill')
      - verify(kept)
  many:
    summary: They go out of order, and those that are left keep their globals.
    given:
      modules: each(i, 6, hipModuleLoadData(_, kernel_image()))
      kept: track(device, global, 64)
    steps:
      - for: {i: 6}
        steps:
          - let:
              gone: hipModuleGetGlobal(_, null, modules[i * 5 % 6], 'hipspec_global')
          - call:
              module: modules[i * 5 % 6]
          - do: hipMemGetAddressRange(_, _, gone)
            expect: hipErrorNotFound
          - verify(kept)
    then: []
  after-its-kernels-were-found:
    before:
      - hipModuleGetFunction(_, m, 'hipspec_fill')
      - hipModuleGetFunction(_, m, 'hipspec_square')

negative:
  null-module:
    args: {module: null}
    expect: hipErrorInvalidHandle
