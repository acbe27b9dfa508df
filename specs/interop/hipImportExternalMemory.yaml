api: hipImportExternalMemory
summary: Imports memory by a file descriptor.
include: [on-each-device, physical-memory, external-memory]
omit: [from-another-device]

params:
  chosen: {plain: 0, dedicated: hipExternalMemoryDedicated}

given:
  all_of_it: {size: bytes}

args:
  extMem_out: _
  memHandleDesc:
    type: description.type
    handle: {fd: description.handle.fd}
    size: bytes
    flags: chosen

then:
  - do: hipMemset(hipExternalMemoryGetMappedBuffer(_, extMem_out, all_of_it), 7, 100)
    effect: fill(own, 7, 100)

negative:
  null-output:
    args: {extMem_out: null}
    expect: hipErrorInvalidValue
  null-description:
    args: {memHandleDesc: null}
    expect: hipErrorInvalidValue
  zero-size:
    args: {memHandleDesc.size: 0}
    expect: hipErrorInvalidValue
  unknown-flag:
    args: {memHandleDesc.flags: 2}
    expect: hipErrorInvalidValue
  no-such-type:
    params: {number: [0, 99]}
    args: {memHandleDesc.type: number}
    expect: hipErrorInvalidValue
  no-such-descriptor:
    args: {memHandleDesc.handle.fd: -1}
    expect: {nvidia: hipErrorUnknown, default: hipErrorOutOfMemory}
    differs: Neither vendor documents a code. Each passes on a failure of its driver in its own way.
