api: hipIpcGetMemHandle
summary: Gives a handle by which another process can open an allocation.
omit: [given.exported]

args:
  handle: _
  devPtr: shared

then:
  - process:
      - hipSetDevice(home)
      - let:
          seen: view(shared, hipIpcOpenMemHandle(_, handle, hipIpcMemLazyEnablePeerAccess))
      - verify(seen)
      - do: hipMemset(seen + 7, 0x5a, bytes - 9)
        effect: fill(seen + 7, 0x5a, bytes - 9)

include:
  - on-each-device
  - exported-memory
  - allowed-in-relaxed-capture

cases:
  each-allocation-its-own:
    given:
      others: each(i, 4, buffer(device, 2MiB if i % 2 else 512))
    steps:
      - for: {i: 4}
        steps:
          - call: {devPtr: "others[i]"}
          - process: ["view(others[i], hipIpcOpenMemHandle(_, handle, hipIpcMemLazyEnablePeerAccess))"]
    then: []
  asked-again:
    summary: A second handle leaves the first one valid.
    given:
      first: hipIpcGetMemHandle(_, shared)
    after:
      - process: ["view(shared, hipIpcOpenMemHandle(_, first, hipIpcMemLazyEnablePeerAccess))"]
  address-used-again:
    summary: The handle of a new allocation is not that of a freed one at its address.
    params: {bytes: [medium, chunk]}
    before:
      - let:
          stale: hipIpcGetMemHandle(_, shared)
      - hipFree(shared)
      - let:
          shared: buffer(device, bytes)
    after:
      - check: not each(i, 64, handle.reserved[i]) == each(i, 64, stale.reserved[i])
    bugs:
      - id: nvidia-ipc-handle-repeats
        when: bytes < 2MiB
  pitched:
    given:
      shared: pitched(device, 1000, 3000)

negative:
  null-handle:
    requires: [amd]  # CUDA 13.0 follows the pointer
    args: {handle: null}
    expect: hipErrorInvalidValue
  null-pointer:
    args: {devPtr: null}
    expect: hipErrorInvalidValue
  not-device-memory:
    params: {kind: [pageable, managed]}
    given:
      other: buffer(kind, 4KiB)
    args: {devPtr: other}
    expect: hipErrorInvalidValue
  freed:
    before:
      - hipFree(shared)
    expect: hipErrorInvalidValue
