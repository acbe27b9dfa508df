extends: hipMalloc.yaml
omit: [size, during-capture, cases.zero-size.args, negative.too-large.args]
api: hipExtMallocWithFlags
summary: Allocates memory on the current device, with a choice of coherence and caching.

params:
  bytes: [4KiB, 1, 4KiB + 1]
  choice: [hipDeviceMallocDefault, hipDeviceMallocFinegrained, hipDeviceMallocUncached, hipDeviceMallocContiguous]

args:
  sizeBytes: bytes
  flags: choice

cases:
  zero-size:
    args: {sizeBytes: 0}
  keeps-flags:
    params: {choice: all}
    then:
      - check: hipPointerGetAttributes(_, ptr).allocationFlags == choice
  signal:
    summary: A signal is eight bytes that the host can reach.
    args: {sizeBytes: 8, flags: hipMallocSignalMemory}
    then:
      - track(pinned, ptr, 8)
      - check: hipPointerGetAttributes(_, ptr).allocationFlags == hipMallocSignalMemory

negative:
  too-large:
    args: {sizeBytes: huge}
  unknown-flags:
    params: {unknown: [5, UINT_MAX]}
    args: {flags: unknown}
    expect: hipErrorInvalidValue
  signal-of-wrong-size:
    params: {wrong: [7, 9]}
    args: {sizeBytes: wrong, flags: hipMallocSignalMemory}
    expect: hipErrorInvalidValue
