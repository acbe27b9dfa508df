api: hipImportExternalSemaphore
summary: Imports a semaphore. Only a graphics API can make one, so every call here is refused.
tags: [interop]

args:
  extSem_out: _
  semHandleDesc:
    type: hipExternalSemaphoreHandleTypeOpaqueFd
    handle: {fd: -1}

steps:
  - call: {}
    expect: {nvidia: hipErrorUnknown, default: hipErrorNotSupported}
differs: AMD's header says that Linux has no such import. CUDA passes on that its driver cannot use the descriptor.

# No call succeeds, so these have no control.
cases:
  null-output:
    args: {extSem_out: null}
    <<: &refused
      steps: [call]
      expect: hipErrorInvalidValue
  null-description:
    args: {semHandleDesc: null}
    <<: *refused
  no-such-type:
    params: {number: [0, 99]}
    args: {semHandleDesc.type: number}
    <<: *refused
