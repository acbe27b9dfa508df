api: hipDeviceGraphMemTrim
summary: Gives back the memory that a device keeps for graphs and that nothing uses.
include: [graph-that-allocates]

args:
  device: dev[0]

setup:
  - hipGraphLaunch(exec, s)
  - hipStreamSynchronize(s)
  - let:
      held: hipDeviceGetGraphMemAttribute(dev[0], hipGraphMemAttrReservedMemCurrent, out(_, uint64_t))

steps:
  - hipFreeAsync(block, s)
  - hipStreamSynchronize(s)
  - call

then:
  - check: hipDeviceGetGraphMemAttribute(dev[0], hipGraphMemAttrReservedMemCurrent, out(_, uint64_t)) + 4MiB <= held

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
      - check: hipDeviceGetGraphMemAttribute(dev[0], hipGraphMemAttrReservedMemCurrent, out(_, uint64_t)) >= 4MiB
      - do: hipMemcpyAsync(b, block, 256, hipMemcpyDeviceToDevice, s)
        effect: copy(b, a, 256)
      - hipStreamSynchronize(s)
      - hipFree(block)
