group: symbol-copy-node
summary: The routes and spans of a node that copies between a buffer and a 64-byte variable, and its refusals.
takes:
  - pointer    # the argument that is not the symbol
  - host_kind  # the kind of copy when that argument is host memory
  - reversed   # the opposite of that kind
  - buffer: b      # the 128 bytes that the pointer lies in
  - address: held  # the variable's device address

params:
  route:
    device: {memory: device, kind: hipMemcpyDeviceToDevice}
    pageable: {memory: pageable, kind: $host_kind}
    pinned: {memory: pinned, kind: $host_kind}
    inferred-device: {memory: device, kind: hipMemcpyDefault}
    inferred-pinned: {memory: pinned, kind: hipMemcpyDefault}
  span:
    middle: {offset: 5, bytes: 43}
    whole: {offset: 0, bytes: 64}
    last-byte: {offset: 63, bytes: 1}

negative:
  null-symbol:
    args: {symbol: null}
    expect: hipErrorInvalidSymbol
  address-for-a-symbol:
    args: {symbol: $address}
    expect: hipErrorInvalidSymbol
    bugs: [nvidia-symbol-lookup-reads-address]
  null-$pointer:
    args: {$pointer: null}
    expect: hipErrorInvalidValue
  zero-bytes:
    args: {count: 0}
    expect: hipErrorInvalidValue
  count-past-the-end:
    params: {span: [whole, last-byte]}
    args: {count: span.bytes + 1}
    expect: hipErrorInvalidValue
  offset-past-the-end:
    params: {span: [whole, last-byte]}
    args: {offset: span.offset + 1}
    expect: hipErrorInvalidValue
  end-wraps-around:
    args: {offset: SIZE_MAX}
    expect: hipErrorInvalidValue
    bugs: [amd-symbol-copy-offset-wraps]
  past-end-of-$pointer:
    args: {$pointer: $buffer + 100}
    expect: hipErrorInvalidValue
    bugs: [amd-symbol-node-checks-one-end]
  # The spec says what each runtime answers.
  wrong-kind:
    params:
      wrong: {reversed: $reversed, host-to-host: hipMemcpyHostToHost, unknown: 99}
    args: {kind: wrong}
  symbol-for-the-$pointer:
    summary: What a program knows as the variable's address is memory of the host.
    requires:
      - nvidia or not attribute(hipDeviceAttributePageableMemoryAccess)
    params:
      name: {same: "'hipspec_global'", other: "'hipspec_constant'"}
    args:
      $pointer: host_symbol(name)
    expect: hipErrorInvalidValue
