api: hipGraphMemAllocNodeGetParams
summary: Gives an allocation node's size, place and address.

params:
  bytes: [4KiB, 1, 2MiB + 1]

given:
  added: hipGraphAddMemAllocNode(_, g, null, 0, out(request))
  n: added.pGraphNode

args:
  node: n
  pNodeParams: _

then: &checks
  - check:
      - pNodeParams.dptr == added.pNodeParams.dptr
      - pNodeParams.bytesize == bytes
      - pNodeParams.poolProps.allocType == hipMemAllocationTypePinned
      - pNodeParams.poolProps.location.type == hipMemLocationTypeDevice
      - pNodeParams.poolProps.location.id == home
      - pNodeParams.poolProps.handleTypes == hipMemHandleTypeNone
      - pNodeParams.poolProps.win32SecurityAttributes == null and pNodeParams.poolProps.maxSize == 0
      - pNodeParams.accessDescCount == 0
      - nvidia or pNodeParams.accessDescs == null # CUDA points at its own empty list.

include:
  - on-each-device
  - reads-a-node
  - graph-allocation-request: {bytes: bytes}
  - harmless-during-capture
  - repeatable: {checks: *checks}
omit: [from-a-clone]

negative:
  null-parameters:
    args: {pNodeParams: null}
    expect: hipErrorInvalidValue
