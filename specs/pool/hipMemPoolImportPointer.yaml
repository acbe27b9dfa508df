api: hipMemPoolImportPointer
summary: Maps an allocation of an imported pool into this process.

given:
  descriptor: hipMemPoolExportToShareableHandle(out(_, int), pool, as_descriptor, 0)
  data: hipMemPoolExportPointer(_, block)

args:
  dev_ptr: _
  mem_pool: imported
  export_data: data

steps:
  - process:
      - hipSetDevice(home)
      - &imports
        let:
          imported: hipMemPoolImportFromShareableHandle(_, address(descriptor), as_descriptor, 0)
      - call
      - if: returned == hipSuccess
        steps:
          - let:
              seen: view(block, dev_ptr)
              news: buffer(pinned, 64KiB)
              back: buffer(pinned, 64KiB)
          - check: hipPointerGetAttributes(_, seen).type == hipMemoryTypeDevice
          - do: hipMemcpy(back, seen, 64KiB, hipMemcpyDeviceToHost)
            effect: copy(back, seen, 64KiB)
          - do: hipMemcpy(seen + 9, news, 30000, hipMemcpyHostToDevice)
            effect: copy(seen + 9, news, 30000)

include:
  - on-each-device
  - shareable-pool

cases:
  freed-there:
    summary: The importer's free leaves the allocation to its owner, and it can be imported again.
    params: {in_stream: [false, true]}
    steps:
      - process:
          - *imports
          - for: {round: 3}
            steps:
              - call
              - let:
                  seen: view(block, dev_ptr)
                  news: buffer(pinned, 64KiB)
              - verify(seen)
              - do: hipMemcpy(seen, news, 100, hipMemcpyHostToDevice)
                effect: copy(seen, news, 100)
              - hipFreeAsync(seen, null) if in_stream else hipFree(seen)
              - hipDeviceSynchronize()
    bugs:
      - id: amd-imported-pool-is-device-0s
        when: dev[0] > 0 and (since(7, 0) or not in_stream)
        fails: crash in clean-up
  two-of-one-pool:
    given:
      first: track(device, ahead, 4KiB)
      other: hipMemPoolExportPointer(_, first)
    steps:
      - process:
          - *imports
          - call
          - let:
              seen: view(block, dev_ptr)
          - call: {export_data: other}
          - let:
              small: view(first, dev_ptr)
          - do: hipMemcpy(small, seen + 77, 4KiB, hipMemcpyDeviceToDevice)
            effect: copy(small, seen + 77, 4KiB)

negative:
  null-pointer:
    args: {dev_ptr: null}
    expect: hipErrorInvalidValue
  null-pool:
    args: {mem_pool: null}
    expect: hipErrorInvalidValue
  null-data:
    args: {export_data: null}
    expect: hipErrorInvalidValue
  empty-data:
    args: {export_data: {}}
    expect: hipErrorInvalidValue
    bugs: [amd-pool-sharing-blames-memory]
  pool-that-is-not-imported:
    args:
      mem_pool: 'hipMemPoolCreate(_, {allocType: hipMemAllocationTypePinned, handleTypes: as_descriptor, location: here})'
    expect: hipErrorInvalidValue
    bugs: [amd-pool-sharing-ignores-the-pool]
