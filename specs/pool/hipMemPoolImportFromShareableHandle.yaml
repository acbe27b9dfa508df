api: hipMemPoolImportFromShareableHandle
summary: Gives a pool that stands for one which another process has exported.

given:
  descriptor: hipMemPoolExportToShareableHandle(out(_, int), pool, as_descriptor, 0)
  data: hipMemPoolExportPointer(_, block)

args:
  mem_pool: _
  shared_handle: address(descriptor)
  handle_type: as_descriptor
  flags: 0

steps:
  - process:
      - hipSetDevice(home)
      - call
      - if: returned == hipSuccess
        steps: &uses-it
          - let:
              seen: view(block, hipMemPoolImportPointer(_, mem_pool, data))
              news: buffer(pinned, 64KiB)
          - do: hipMemcpy(seen, news, 5000, hipMemcpyHostToDevice)
            effect: copy(seen, news, 5000)

include:
  - on-each-device
  - shareable-pool

cases:
  in-the-exporting-process:
    steps: [call]
    then:
      - check: mem_pool != pool
      - view(block, hipMemPoolImportPointer(_, mem_pool, data))
  imported-again:
    summary: The descriptor stays the caller's, and serves again once the first pool is destroyed.
    steps:
      - process:
          - call
          - hipMemPoolDestroy(mem_pool)
          - call
          - if: true
            steps: *uses-it
  belongs-to-its-device:
    devices: all
    given:
      home: max(dev)
      at_home: hipSetDevice(home)
    steps:
      - process:
          - hipSetDevice(home)
          - call
          - check: hipMemPoolGetAccess(_, mem_pool, here) == hipMemAccessFlagsProtReadWrite
    bugs:
      - id: amd-imported-pool-is-device-0s
        when: max(dev) > 0
  allocates-nothing:
    steps:
      - process:
          - call
          - do: hipMallocFromPoolAsync(_, 256, mem_pool, null)
            expect: hipErrorInvalidValue
    bugs: [amd-imported-pool-allocates]
  is-never-current:
    steps:
      - process:
          - call
          - do: hipDeviceSetMemPool(home, mem_pool)
            expect: hipErrorInvalidValue
    bugs:
      - id: amd-imported-pool-allocates
        when: dev[0] == 0
      - id: amd-imported-pool-is-device-0s
        when: dev[0] > 0
        fails: hipErrorInvalidDevice

negative:
  null-pool:
    args: {mem_pool: null}
    expect: hipErrorInvalidValue
  null-handle:
    args: {shared_handle: null}
    expect: hipErrorInvalidValue
  bad-flags:
    args: {flags: 1}
    expect: hipErrorInvalidValue
  no-type:
    args: {handle_type: hipMemHandleTypeNone}
    expect: hipErrorInvalidValue
  not-a-descriptor:
    args: {shared_handle: address(1000000)}
    expect: error
    bugs: [amd-pool-import-follows-failed-map]
