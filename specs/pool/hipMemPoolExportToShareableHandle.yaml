api: hipMemPoolExportToShareableHandle
summary: Gives a file descriptor by which another process can import a pool.

args:
  shared_handle: out(_, int)
  mem_pool: pool
  handle_type: as_descriptor
  flags: 0

then:
  - let:
      data: hipMemPoolExportPointer(_, block)
  - process:
      - hipSetDevice(home)
      - let:
          imported: hipMemPoolImportFromShareableHandle(_, address(shared_handle), as_descriptor, 0)
          seen: view(block, hipMemPoolImportPointer(_, imported, data))
          news: buffer(pinned, 64KiB)
      - do: hipMemcpy(seen + 3, news, 1000, hipMemcpyHostToDevice)
        effect: copy(seen + 3, news, 1000)

include:
  - on-each-device
  - shareable-pool
  - allowed-in-relaxed-capture

cases:
  exported-again:
    before:
      - hipMemPoolExportToShareableHandle(out(_, int), pool, as_descriptor, 0)
  the-pool-goes-on:
    summary: It still allocates, and another process can have what it gives after the export.
    steps:
      - call
      - let:
          later: hipMallocFromPoolAsync(_, 40MiB, pool, null)
      - hipStreamSynchronize(null)
      - let:
          block: track(device, later, 1MiB)

negative:
  null-handle:
    args: {shared_handle: null}
    expect: hipErrorInvalidValue
  null-pool:
    args: {mem_pool: null}
    expect: hipErrorInvalidValue
  bad-flags:
    args: {flags: 1}
    expect: hipErrorInvalidValue
  another-type:
    params: {type: [hipMemHandleTypeNone, hipMemHandleTypeWin32]}
    args: {handle_type: type}
    expect: hipErrorInvalidValue
  not-shareable:
    given:
      plain: 'hipMemPoolCreate(_, {allocType: hipMemAllocationTypePinned, location: here})'
    args: {mem_pool: plain}
    expect: hipErrorInvalidValue
  default-pool:
    args: {mem_pool: "hipDeviceGetDefaultMemPool(_, home)"}
    expect: hipErrorInvalidValue
