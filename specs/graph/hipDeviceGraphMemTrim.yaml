api: hipDeviceGraphMemTrim
summary: Gives back the memory that a device keeps for graphs and that nothing uses.
include:
  - on-each-device
  - graph-that-allocates

args:
  device: home

setup:
  - hipGraphLaunch(exec, s)
  - hipStreamSynchronize(s)
  - let:
      held: hipDeviceGetGraphMemAttribute(home, hipGraphMemAttrReservedMemCurrent, out(_, uint64_t))

steps:
  - hipFreeAsync(block, s)
  - hipStreamSynchronize(s)
  - call

then:
  - check: hipDeviceGetGraphMemAttribute(home, hipGraphMemAttrReservedMemCurrent, out(_, uint64_t)) + 4MiB <= held

cases:
  live-memory-stays:
    given:
      a: buffer(device, 256)
      b: buffer(device, 256)
    steps:
      - hipMemcpyAsync(block, a, 256, hipMemcpyDeviceToDevice, s)
      - hipStreamSynchronize(s)
      - call
    then:
      - check: hipDeviceGetGraphMemAttribute(home, hipGraphMemAttrReservedMemCurrent, out(_, uint64_t)) >= 4MiB
      - do: hipMemcpyAsync(b, block, 256, hipMemcpyDeviceToDevice, s)
        effect: copy(b, a, 256)
      - hipStreamSynchronize(s)
      - hipFree(block)
  many-times:
    given:
      exec: hipGraphInstantiateWithFlags(_, g, hipGraphInstantiateFlagAutoFreeOnLaunch)
    steps:
      - for: {round: 8}
        steps:
          - if: round > 0
            steps:
              - hipGraphLaunch(exec, s)
              - hipStreamSynchronize(s)
          - hipFreeAsync(block, s)
          - hipStreamSynchronize(s)
          - call
          - check: hipDeviceGetGraphMemAttribute(home, hipGraphMemAttrReservedMemCurrent, out(_, uint64_t)) + 4MiB <= held
