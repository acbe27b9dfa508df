api: hipModuleUnload
summary: Unloads a module, and frees its globals.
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

negative:
  null-module:
    args: {module: null}
    expect: hipErrorInvalidHandle
