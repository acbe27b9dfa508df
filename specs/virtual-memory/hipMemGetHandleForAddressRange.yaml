api: hipMemGetHandleForAddressRange
summary: Gives a dma-buf descriptor for a range of device memory.

params:
  part:
    whole: {offset: 0, size: 4MiB}
    first-pages: {offset: 0, size: 64KiB}
    inner-pages: {offset: 192KiB, size: 128KiB}

given:
  memory: buffer(device, 4MiB)

args:
  handle: out(_, int)
  dptr: memory + part.offset
  size: part.size
  handleType: hipMemRangeHandleTypeDmaBufFd
  flags: 0

skip_on: hipErrorNotSupported

# hipspec itself checks that the descriptor is open.
then: &checks
  - check: handle != hipMemGetHandleForAddressRange(out(_, int), dptr, size, handleType, 0)

include:
  - on-each-device
  - allowed-in-relaxed-capture
  - repeatable: {checks: *checks}

cases:
  mapped-memory:
    given:
      memory: buffer(mapped, 4MiB)
  memory-stays-usable:
    after:
      - do: hipMemset(memory + 1, 0x37, 4MiB - 2)
        effect: fill(memory + 1, 0x37, 4MiB - 2)
      - hipDeviceSynchronize()
      - hipFree(memory)

negative:
  null-handle:
    args: {handle: null}
    expect: hipErrorInvalidValue
    bugs: [amd-range-export-writes-through-null]
  null-pointer:
    args: {dptr: null}
    expect: hipErrorInvalidValue
  no-bytes:
    args: {size: 0}
    expect: hipErrorInvalidValue
  past-the-end:
    args: {size: 64MiB}
    expect: hipErrorInvalidValue
  unknown-type:
    args: {handleType: 9}
    expect: hipErrorInvalidValue
  unknown-flags:
    args: {flags: 6}
    expect: hipErrorInvalidValue
  pageable-memory:
    given:
      other: buffer(pageable, 4MiB)
    args: {dptr: other}
    expect: hipErrorInvalidValue
