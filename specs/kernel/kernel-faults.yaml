name: kernel-faults
summary: A fault in a kernel is reported by the next wait, and by every call after it.
include: [sample-kernels]
tags: [error]
requires: [kernels]
differs: AMD's runtime ends the process at a fault in a kernel, unless a variable of its environment says otherwise.

params:
  fault:
    illegal-address: hipErrorIllegalAddress
    trap: hipErrorLaunchFailure

given:
  s: hipStreamCreate(_)
  other: hipStreamCreate(_)

steps:
  # On AMD the process may end as soon as the kernel runs, which is then in the call that is observed.
  - delay(s, 20)
  - launch(s, store_at, address(0x10), grid = 1, block = 1) if fault == hipErrorIllegalAddress else launch(s, trap, grid = 1, block = 1)
  - do: hipStreamSynchronize(s)
    expect: {nvidia: fault, default: any}
  - if: nvidia
    steps:
      - do: hipGetLastError()
        expect: fault
      - do: hipStreamSynchronize(other)
        expect: fault
      - do: hipMalloc(_, 4)
        expect: fault
      - do: launch(other, nothing, grid = 1, block = 1)
        expect: fault
