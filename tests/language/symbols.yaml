api: hipGetSymbolAddress  #=> passed
given:
  variable: host_symbol('hipspec_global')
  a: buffer(device, 64)
args: {devPtr: _, symbol: variable}
then:
  - check: variable == host_symbol('hipspec_global') and variable != host_symbol('hipspec_constant')
  - check: hipGetSymbolSize(_, variable) == 64 and hipGetSymbolSize(_, host_symbol('hipspec_constant')) == 4KiB

cases:
  starts-as-zeros-in-every-case:  #=> passed
    params: {round: [1, 2, 3, 4, 5, 6, 7, 8]}
    then:
      - do: hipMemcpy(a, devPtr, 64, hipMemcpyDeviceToDevice)
        effect: fill(a, 0, 64)
      - hipMemset(devPtr, round, 64)
  a-wrong-claim-about-its-bytes:  #=> failed by data: wanted 08
    then:
      - let:
          own: track(device, devPtr, 64)
      - do: hipMemset(own, 7, 64)
        effect: fill(own, 8, 64)
  each-device-has-its-own:  #=> passed
    devices: 2
    then:
      - check: devPtr != on(dev[1], hipGetSymbolAddress(_, variable))
  a-kernel-runs:  #=> passed
    steps:
      - do: "hipLaunchKernel(host_symbol('hipspec_fill'), {x: 1, y: 1, z: 1}, {x: 1, y: 1, z: 1}, [out(a, hipDeviceptr_t), out(7, uint32_t), out(16, size_t)], 0, null)"
        effect: fill(a, 7, 16, 4)

negative:
  a-kernel-is-no-variable:  #=> passed: code=hipErrorInvalidSymbol
    args:
      symbol: host_symbol('hipspec_fill')
    expect: hipErrorInvalidSymbol
