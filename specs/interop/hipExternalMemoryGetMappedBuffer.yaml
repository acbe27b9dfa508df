api: hipExternalMemoryGetMappedBuffer
summary: Gives an address for a part of imported memory.
include: [on-each-device, physical-memory, external-memory]
omit: [from-another-device]

params:
  start: [0, 64KiB]

given:
  imported: hipImportExternalMemory(_, description)
  seen: buffer(pinned, 4KiB)

args:
  devPtr: _
  extMem: imported
  bufferDesc: {offset: start, size: 64KiB}

then:
  - do: hipMemcpy(seen, devPtr, 4KiB, hipMemcpyDeviceToHost)
    effect: copy(seen, own + start, 4KiB)
  - do: hipMemset(devPtr + 64KiB - 100, 7, 100)
    effect: fill(own + start + 64KiB - 100, 7, 100)

bugs:
  - {id: amd-external-buffer-offset-lost, when: start > 0}
  - amd-external-buffer-keeps-import

negative:
  null-output:
    args: {devPtr: null}
    expect: hipErrorInvalidValue
  null-memory:
    args: {extMem: null}
    expect: hipErrorInvalidValue
  null-description:
    args: {bufferDesc: null}
    expect: hipErrorInvalidValue
  nonzero-flags:
    args: {bufferDesc.flags: 1}
    expect: hipErrorInvalidValue
  too-long:
    args: {bufferDesc.size: bytes + granule}
    expect: hipErrorInvalidValue
  past-the-end:
    args: {bufferDesc.offset: bytes}
    expect: hipErrorInvalidValue
