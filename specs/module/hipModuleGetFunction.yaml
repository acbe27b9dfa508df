api: hipModuleGetFunction
summary: Finds a kernel in a module by its name.
tags: [module]

params:
  kernel:
    fill: {name: "'hipspec_fill'", other: "'hipspec_square'"}
    square: {name: "'hipspec_square'", other: "'hipspec_fill'"}

given:
  m: hipModuleLoadData(_, kernel_image())

args:
  function: _
  module: m
  kname: kernel.name

then: &checks
  - check: on(home, hipFuncGetAttribute(_, HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, function)) > 0
  - check: function == hipModuleGetFunction(_, m, kernel.name)
  - check: function != hipModuleGetFunction(_, m, kernel.other)

include:
  - on-each-device
  - from-threads
  - harmless-during-capture
  - repeatable: {checks: *checks}

cases:
  differs-between-modules:
    then:
      - check: function != hipModuleGetFunction(_, hipModuleLoadData(_, kernel_image()), kernel.name)
  from-another-device:
    bugs: [amd-module-of-another-device]

negative:
  null-output:
    args: {function: null}
    expect: hipErrorInvalidValue
  null-module:
    args: {module: null}
    expect: hipErrorInvalidHandle
  null-name:
    args: {kname: null}
    expect: hipErrorInvalidValue
  empty-name:
    args:
      kname: "''"
    expect: hipErrorInvalidValue
  no-such-kernel:
    params:
      text:
        prefix: "'hipspec_fil'"
        longer: "'hipspec_fill2'"
        upper-case: "'HIPSPEC_FILL'"
        a-global: "'hipspec_global'"
    args: {kname: text}
    expect: hipErrorNotFound
    waive: {last-error: From HIP 7.14 on this answer is not recorded. The step below checks that.}
    after:
      - if: amd
        steps:
          - do: hipPeekAtLastError()
            expect: hipSuccess if since(amd, 7, 14) else hipErrorNotFound
