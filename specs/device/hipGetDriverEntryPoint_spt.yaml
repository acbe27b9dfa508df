api: hipGetDriverEntryPoint_spt
summary: Finds a function by name, by default in its variant for the per-thread default stream.
extends: hipGetDriverEntryPoint.yaml
omit: [driverStatus, without-status]
include:
  - gives-entry-points: {pointer: funcPtr, per_thread: true}

args: {status: _}

cases:
  found:
    then:
      - check: status == hipDriverEntryPointSuccess
  no-status:
    args: {status: null}
  no-such-function:
    after:
      - check: status == hipDriverEntryPointSymbolNotFound
