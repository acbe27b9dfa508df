api: hipIpcOpenMemHandle
summary: Maps an allocation of another process into this one.

args:
  devPtr: _
  handle: exported
  flags: hipIpcMemLazyEnablePeerAccess

steps:
  - process:
      - hipSetDevice(home)
      - call
      - if: returned == hipSuccess
        steps:
          - let:
              seen: view(shared, devPtr)
              back: buffer(pinned, bytes)
          - do: hipMemcpy(back, seen, bytes, hipMemcpyDeviceToHost)
            effect: copy(back, seen, bytes)
          - do: hipMemset(seen + 1, 0xc3, bytes - 2)
            effect: fill(seen + 1, 0xc3, bytes - 2)

include:
  - on-each-device
  - exported-memory

cases:
  described:
    summary: The queries take it for device memory.
    steps:
      - process:
          - call
          - let:
              found: hipPointerGetAttributes(_, devPtr + 100)
              range: hipMemGetAddressRange(_, _, devPtr + 100)
          - check: [found.type == hipMemoryTypeDevice, "found.device == dev[0]", found.devicePointer == devPtr + 100]
          - check: [range.pbase == devPtr, range.psize == bytes]
  turn-by-turn:
    summary: Each process sees what the other has written since, and a kernel reaches the memory.
    requires: [kernels]
    given:
      theirs: each(i, 3, gate())
      ours: each(i, 3, gate())
    steps:
      - process:
          - call
          - let:
              seen: view(shared, devPtr)
          - for: {i: 3}
            steps:
              - wait(theirs[i])
              - verify(seen)
              - launch(null, square, seen + 1KiB, seen, 1KiB)
              - hipDeviceSynchronize()
              - open(ours[i])
        as: peer
      - for: {i: 3}
        steps:
          - do: hipMemset(shared + i, 0x11 * i, 500)
            effect: fill(shared + i, 0x11 * i, 500)
          - hipDeviceSynchronize()
          - open(theirs[i])
          - wait(ours[i])
          - verify(shared)
  by-two-at-once:
    summary: Two processes have it open together, and each sees what the other writes.
    given:
      written: each(i, 2, gate())
    steps:
      - for: {i: 2}
        steps:
          - process:
              - call
              - let:
                  seen: view(shared, devPtr)
              - do: hipMemset(seen + i * 64KiB, i + 1, 64KiB)
                effect: fill(seen + i * 64KiB, i + 1, 64KiB)
              - hipDeviceSynchronize()
              - open(written[i])
              - wait(written[1 - i])
            as: peers
  passed-on:
    summary: A third process opens a handle that it has at second hand, and one that the second has made.
    steps:
      - process:
          - let:
              theirs: buffer(device, 64KiB)
              second: hipIpcGetMemHandle(_, theirs)
          - process:
              - call
              - let:
                  seen: view(shared, devPtr)
              - call: {handle: second}
              - let:
                  other: view(theirs, devPtr)
              - do: hipMemcpy(other, seen + 5, 64KiB, hipMemcpyDeviceToDevice)
                effect: copy(other, seen + 5, 64KiB)
  opened-twice:
    summary: A second call gives the same address, and takes a close of its own.
    steps:
      - process:
          - call
          - let:
              seen: view(shared, devPtr)
          - call
          - check: devPtr == seen
          - hipIpcCloseMemHandle(devPtr)
  from-a-peer:
    summary: The flag lets another device reach the memory.
    devices: 2
    requires: [peers]
    steps:
      - process:
          - hipSetDevice(dev[1])
          - call
          - let:
              seen: view(shared, devPtr)
          - do: hipMemset(seen, 0x77, bytes)
            effect: fill(seen, 0x77, bytes)

negative:
  null-pointer:
    args: {devPtr: null}
    expect: hipErrorInvalidValue
  bad-flags:
    params: {bad: [0, 2]}
    args: {flags: bad}
    expect: hipErrorInvalidValue
  empty-handle:
    args: {handle: {}}
    expect: hipErrorInvalidValue
  in-the-exporting-process:
    steps:
      - if: is_misused
        steps: [call]
      - if: not is_misused
        steps:
          - process: [call]
    given: {is_misused: false}
    before:
      - let: {is_misused: true}
    expect: hipErrorInvalidContext
