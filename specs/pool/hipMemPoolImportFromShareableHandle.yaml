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
          - check: hipMemPoolGetAccess(_, mem_pool, here) == hipMemAccessFlagsProtReadWrite
          - let:
              seen: view(block, hipMemPoolImportPointer(_, mem_pool, data))
          - do: hipMemset(seen, 0x19, 5000)
            effect: fill(seen, 0x19, 5000)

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
  allocates-nothing:
    steps:
      - process:
          - call
          - do: hipMallocFromPoolAsync(_, 256, mem_pool, null)
            expect: hipErrorInvalidValue
  is-never-current:
    steps:
      - process:
          - call
          - do: hipDeviceSetMemPool(home, mem_pool)
            expect: hipErrorInvalidValue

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
    differs: Neither header names a code. CUDA answers hipErrorUnknown, and AMD's runtime hipErrorOutOfMemory.
