name: kernel-variables
summary: The host and a kernel see the same device, constant and managed variables.
include: [sample-kernels]
tags: [symbol]

given:
  s: hipStreamCreate(_)
  seen: buffer(device, 32)

cases:
  first-values:
    steps:
      - check: hipMemcpyFromSymbol(out(_, int), host_symbol('counter'), 4, 0, hipMemcpyDeviceToHost) == 5
      - do: hipMemcpyFromSymbol(seen, host_symbol('weights'), 12, 4, hipMemcpyDeviceToDevice)
        effect: store(seen, float, [1.5, 2.5, 3.5])
      - do: hipMemcpy(seen + 12, host_symbol('tally'), 8, hipMemcpyDefault)
        effect: store(seen + 12, int, [100, 200])
  first-values-in-a-module:
    params:
      variable:
        device: {name: "'counter'", words: [5]}
        constant: {name: "'weights'", words: [0x3f000000, 0x3fc00000, 0x40200000, 0x40600000]}
        managed: {name: "'tally'", words: [100, 200]}
    steps:
      - let:
          found: hipModuleGetGlobal(_, _, hipModuleLoadData(_, kernel_image()), variable.name)
      - check: found.bytes == 4 * len(variable.words)
      - do: hipMemcpy(seen, found.dptr, found.bytes, hipMemcpyDefault)
        effect: store(seen, unsigned, variable.words)
  a-kernel-reads-first-values:
    requires: [kernels]
    steps:
      - do: launch(s, use_variables, seen, grid = 1, block = 1)
        effect: store(seen, float, [2.5, 7.5, 12.5, 17.5, 200])
  a-kernel-reads-what-was-copied:
    requires: [kernels]
    steps:
      - hipMemcpyToSymbol(host_symbol('counter'), out(3, int), 4, 0, hipMemcpyHostToDevice)
      - hipMemcpyToSymbolAsync(host_symbol('weights'), out([10, 20], float), 8, 4, hipMemcpyHostToDevice, s)
      - do: launch(s, use_variables, seen, grid = 1, block = 1)
        effect: store(seen, float, [1.5, 30, 60, 10.5, 200])
      # A constant is not read from a cache that is out of date.
      - hipMemcpyToSymbolAsync(host_symbol('weights'), out(-1, float), 4, 4, hipMemcpyHostToDevice, s)
      - do: launch(s, use_variables, seen, grid = 1, block = 1)
        effect: store(seen, float, [2, -4, 80, 14, 200])
  the-host-reads-what-a-kernel-wrote:
    requires: [kernels]
    steps:
      - for: {round: 3}
        steps:
          - do: launch(s, use_variables, seen, grid = 1, block = 1)
            effect: store(seen, float, each(i, 4, (i + 0.5) * (5 + round)) + [200])
      - hipStreamSynchronize(s)
      - check: hipMemcpyFromSymbol(out(_, int), host_symbol('counter'), 4, 0, hipMemcpyDeviceToHost) == 8
      - check: hipMemcpyDtoH(out(_, int), hipGetSymbolAddress(_, host_symbol('counter')), 4) == 8
  a-managed-variable-needs-no-copy:
    requires: [kernels]
    params:
      through: {a-host-symbol: false, a-module: true}
    given:
      m: hipModuleLoadData(_, kernel_image()) if through else null
      tally: track(managed, hipModuleGetGlobal(_, null, m, 'tally') if through else host_symbol('tally'), 8)
    steps:
      - write(tally, 1000, 2, 4)
      - do: >-
          hipModuleLaunchKernel(hipModuleGetFunction(_, m, 'use_variables'), 1, 1, 1, 1, 1, 1, 0, s, [out(seen, hipDeviceptr_t)], null)
          if through else launch(s, use_variables, seen, grid = 1, block = 1)
        effect:
          - store(seen, float, [2.5, 7.5, 12.5, 17.5, 1000])
          - store(tally, int, 1005)
      - hipStreamSynchronize(s)
      - verify(tally)
  each-module-has-its-own:
    requires: [kernels]
    given:
      modules: each(i, 2, hipModuleLoadData(_, kernel_image()))
      kernel: hipModuleGetFunction(_, modules[1], 'use_variables')
    steps:
      - do: hipModuleLaunchKernel(kernel, 1, 1, 1, 1, 1, 1, 0, s, [out(seen, hipDeviceptr_t)], null)
        effect: store(seen, float, [2.5, 7.5, 12.5, 17.5, 200])
      - hipStreamSynchronize(s)
      - check: each(i, 2, hipMemcpyDtoH(out(_, int), hipModuleGetGlobal(_, null, modules[i], 'counter'), 4)) == [5, 6]
  a-managed-variable-is-a-symbol:
    steps:
      - check: hipGetSymbolSize(_, host_symbol('tally')) == 8
      - hipMemcpyToSymbol(host_symbol('tally'), out(7, int), 4, 4, hipMemcpyHostToDevice)
      - do: hipMemcpyFromSymbol(seen, host_symbol('tally'), 8, 0, hipMemcpyDeviceToDevice)
        effect: store(seen, int, [100, 7])
    bugs: [amd-managed-variable-is-no-symbol]
  a-running-kernel-sees-the-host:
    summary: Coherent memory carries a store of the host to a kernel that has been launched and has not ended.
    requires: [kernels]
    given:
      words: track(pinned, hipHostMalloc(_, 8, hipHostMallocCoherent if amd else hipHostMallocMapped), 8)
    steps:
      - write(words, 0, 2, 4)
      - launch(s, answer, words, grid = 1, block = 1)
      - delay(hipStreamPerThread, 2)
      - hipStreamSynchronize(hipStreamPerThread)
      - do: hipStreamQuery(s)
        expect: hipErrorNotReady
      - write(words, 21, 1, 4)
      - do: hipStreamSynchronize(s)
        effect: store(words + 4, int, 42)
