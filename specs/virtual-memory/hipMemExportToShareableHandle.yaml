api: hipMemExportToShareableHandle
summary: Gives a file descriptor by which another process can import physical memory.

args:
  shareableHandle: out(_, int)
  handle: physical
  handleType: as_descriptor
  flags: 0

then:
  # Before 7.1, HIP's import takes the descriptor's address, which hipMemImportFromShareableHandle.yaml shows.
  - process:
      - hipSetDevice(home)
      - let:
          imported: hipMemImportFromShareableHandle(_, out(shareableHandle, int), as_descriptor).handle if amd and not since(7, 1)
                    else hipMemImportFromShareableHandle(_, address(shareableHandle), as_descriptor)
          there: hipMemAddressReserve(_, size, 0, null, 0)
      - hipMemMap(there, size, 0, imported, 0)
      - hipMemSetAccess(there, size, read_write, 1)
      - let:
          seen: view(mine, there)
      - do: hipMemset(seen + 5, 0x66, granule)
        effect: fill(seen + 5, 0x66, granule)

include:
  - on-each-device
  - physical-memory
  - shareable-physical-memory
  - allowed-in-relaxed-capture

cases:
  exported-again:
    summary: Each call opens a descriptor of its own.
    given:
      first: hipMemExportToShareableHandle(out(_, int), physical, as_descriptor, 0)
    after:
      - check: shareableHandle != first

negative:
  null-descriptor:
    args: {shareableHandle: null}
    expect: hipErrorInvalidValue
    bugs: [amd-export-writes-through-null]
  null-handle:
    args: {handle: null}
    expect: hipErrorInvalidValue
  bad-flags:
    args: {flags: 1}
    expect: hipErrorInvalidValue
  another-type:
    params: {type: [hipMemHandleTypeNone, hipMemHandleTypeWin32]}
    args: {handleType: type}
    expect: hipErrorInvalidValue
  not-shareable:
    args: {handle: "hipMemCreate(_, size, properties, 0)"}
    expect: hipErrorInvalidValue
