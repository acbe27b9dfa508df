api: hipIpcCloseMemHandle
summary: Unmaps memory that hipIpcOpenMemHandle has mapped, and leaves the allocation to its owner.

given:
  closes_first: false

args:
  devPtr: seen

steps:
  - process:
      - hipSetDevice(home)
      - let:
          seen: view(shared, hipIpcOpenMemHandle(_, exported, hipIpcMemLazyEnablePeerAccess))
          own: buffer(device, 4KiB)
          pageable_one: buffer(pageable, 4KiB)
          pinned_one: buffer(pinned, 4KiB)
      - do: hipMemset(seen, 0x3c, 200)
        effect: fill(seen, 0x3c, 200)
      - hipDeviceSynchronize()
      - if: closes_first
        steps: [hipIpcCloseMemHandle(seen)]
      - call
      - if: returned == hipSuccess
        steps:
          - do: hipMemGetAddressRange(_, _, devPtr)
            expect: error

include:
  - on-each-device
  - exported-memory

cases:
  opened-again:
    summary: The handle stays valid, for this process and for the next.
    steps:
      - for: {process: 2}
        steps:
          - process:
              - for: {round: 5}
                steps:
                  - let:
                      seen: view(shared, hipIpcOpenMemHandle(_, exported, hipIpcMemLazyEnablePeerAccess))
                  - verify(seen)
                  - do: hipMemset(seen + round, round + 8 * process, 100)
                    effect: fill(seen + round, round + 8 * process, 100)
                  - hipDeviceSynchronize()
                  - call
  leaves-others-open:
    given:
      other: buffer(device, 2MiB)
      second: hipIpcGetMemHandle(_, other)
    steps:
      - process:
          - let:
              seen: view(shared, hipIpcOpenMemHandle(_, exported, hipIpcMemLazyEnablePeerAccess))
              kept: view(other, hipIpcOpenMemHandle(_, second, hipIpcMemLazyEnablePeerAccess))
          - call
          - do: hipMemset(kept, 1, 2MiB)
            effect: fill(kept, 1, 2MiB)
  then-freed-by-its-owner:
    after:
      - hipFree(shared)

negative:
  null-pointer:
    args: {devPtr: null}
    expect: hipErrorInvalidValue
  closed-twice:
    before:
      - let: {closes_first: true}
    expect: hipErrorInvalidValue
  pageable-memory:
    args: {devPtr: pageable_one}
    expect: hipErrorInvalidValue
  own-allocation:
    params: {kind: [device, pinned]}
    args: {devPtr: own if kind == device else pinned_one}
    expect: hipErrorInvalidValue
