api: hipMemImportFromShareableHandle
summary: Gives a handle for physical memory that another process has exported.

given:
  descriptor: hipMemExportToShareableHandle(out(_, int), physical, as_descriptor, 0)

args:
  handle: _
  osHandle: out(descriptor, int) if amd and not since(7, 1) else address(descriptor)
  shHandleType: as_descriptor

steps:
  - process:
      - hipSetDevice(home)
      - call
      - if: returned == hipSuccess
        steps: &maps-it
          - let:
              there: hipMemAddressReserve(_, size, 0, null, 0)
          - hipMemMap(there, size, 0, handle, 0)
          - hipMemSetAccess(there, size, read_write, 1)
          - let:
              seen: view(mine, there)
          - verify(seen)
          - do: hipMemset(seen + granule - 8, 0x24, 16)
            effect: fill(seen + granule - 8, 0x24, 16)

include:
  - on-each-device
  - physical-memory
  - shareable-physical-memory

cases:
  takes-the-descriptor-itself:
    summary: As CUDA does, and as HIP's own import of a pool does.
    args: {osHandle: address(descriptor)}
    bugs: [amd-import-follows-the-descriptor]
  in-the-exporting-process:
    steps: [call]
    then: *maps-it
  described:
    steps:
      - process:
          - call
          - let:
              found: hipMemGetAllocationPropertiesFromHandle(_, handle)
          - check: [found.type == hipMemAllocationTypePinned, found.location.type == hipMemLocationTypeDevice]
          - check: found.location.id == owner
  outlasts-the-owner:
    summary: The memory stays while the importer has it, though its owner has let go.
    given:
      imported: gate()
      released: gate()
    steps:
      - process:
          - call
          - if: true
            steps: *maps-it
          - hipDeviceSynchronize()
          - open(imported)
          - wait(released)
        as: peer
      - wait(imported)
      - verify(mine)
      - hipMemUnmap(range, size)
      - hipMemRelease(physical)
      - buffer(mapped, size)
      - open(released)

negative:
  null-handle:
    args: {handle: null}
    expect: hipErrorInvalidValue
  null-descriptor:
    args: {osHandle: null}
    expect: hipErrorInvalidValue
  no-type:
    args: {shHandleType: hipMemHandleTypeNone}
    expect: hipErrorInvalidValue
    bugs: [amd-import-ignores-the-type]
