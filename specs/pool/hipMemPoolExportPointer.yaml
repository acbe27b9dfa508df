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
          news: buffer(pinned, 64KiB)
      - do: hipMemcpy(seen + 1, news, 64KiB - 1, hipMemcpyHostToDevice)
        effect: copy(seen + 1, news, 64KiB - 1)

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
    bugs: [amd-pool-sharing-blames-memory]
  not-from-a-shareable-pool:
    params: {kind: [device, pooled]}
    given:
      other: buffer(kind, 4KiB)
    args: {dev_ptr: other}
    expect: hipErrorInvalidValue
    bugs:
      - id: amd-pool-sharing-ignores-the-pool
        when: kind == device or not since(7, 0)
      - id: amd-pool-sharing-blames-memory
        when: kind == pooled and since(7, 0)
