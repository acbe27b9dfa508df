api: hipMemPoolExportPointer
summary: Describes an allocation of a pool, for a process that has imported the pool.

given:
  descriptor: hipMemPoolExportToShareableHandle(out(_, int), pool, as_descriptor, 0)

args:
  export_data: _
  dev_ptr: block

then:
  - process:
      - hipSetDevice(home)
      - let:
          imported: hipMemPoolImportFromShareableHandle(_, address(descriptor), as_descriptor, 0)
          seen: view(block, hipMemPoolImportPointer(_, imported, export_data))
      - do: hipMemset(seen + 1, 0x72, 64KiB - 1)
        effect: fill(seen + 1, 0x72, 64KiB - 1)

include:
  - on-each-device
  - shareable-pool
  - allowed-in-relaxed-capture

cases:
  first-of-its-pool:
    before:
      - let:
          first: track(device, ahead, 4KiB)
    args: {dev_ptr: first}
    then:
      - process:
          - let:
              imported: hipMemPoolImportFromShareableHandle(_, address(descriptor), as_descriptor, 0)
          - view(first, hipMemPoolImportPointer(_, imported, export_data))
  asked-again:
    before:
      - hipMemPoolExportPointer(_, block)

negative:
  null-data:
    args: {export_data: null}
    expect: hipErrorInvalidValue
  null-pointer:
    args: {dev_ptr: null}
    expect: hipErrorInvalidValue
  pageable-memory:
    given:
      other: buffer(pageable, 4KiB)
    args: {dev_ptr: other}
    expect: hipErrorInvalidValue
  not-from-a-shareable-pool:
    params: {kind: [device, pooled]}
    given:
      other: buffer(kind, 4KiB)
    args: {dev_ptr: other}
    expect: hipErrorInvalidValue
