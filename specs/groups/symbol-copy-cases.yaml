group: symbol-copy-cases
summary: Offsets, directions and bounds for a copy between a buffer and a variable.
# The cases vary the spec's axes `memory` (the buffer's kind), `variable` and `part` (the bytes to copy).
takes:
  - pointer            # the argument that points to the buffer
  - wrong_kinds        # the values of `kind` that go the wrong way
  - buffer: run        # the buffer
  - symbol: named      # the variable's symbol, from `host_symbol`
  - storage: storage   # the variable's tracked bytes on the device
  - bytes: bytes       # the number of bytes that the valid call copies
  - captured: [false]  # `[false, true]` for a function that can be captured
  - stream: s          # the name, in `given`, of the stream that the call works in

cases:
  last-byte:
    params: {variable: all}
    args: {offset: variable.size - 1, sizeBytes: 1}
  inferred-direction:
    params: {memory: all}
    args: {kind: hipMemcpyDefault}
    bugs: [amd-symbol-copy-refuses-default-kind]
  other-memory:
    params: {memory: [registered, managed, pooled, mapped, seamed]}
  without-compute-units:
    args: {kind: hipMemcpyDeviceToDeviceNoCU}
  zero-bytes:
    params:
      at: {start: 0, end: 64}
    args: {offset: at, sizeBytes: 0}
  zero-bytes-past-end:
    args: {offset: 65, sizeBytes: 0}
    expect: {nvidia: hipSuccess, default: hipErrorInvalidValue}
  second-device:
    summary: Each device has its own instance of the variable, and the call uses only that of the current device.
    devices: 2
    params: {memory: [pinned], variable: all}
    given:
      on_first: track(device, hipGetSymbolAddress(_, $symbol), variable.size)
      $storage: on(dev[1], track(device, hipGetSymbolAddress(_, $symbol), variable.size))
    before:
      - hipSetDevice(dev[1])
  whole-buffer:
    summary: The run ends with the buffer, and starts `skipped` bytes into it.
    requires:
      - amd or skipped > 0 and not captured  # fewer elsewhere, to save time
    params:
      memory: every-memory
      variable: [constant]
      skipped: [0, 3001]
      captured: $captured
    where: skipped > 0 or not captured
    given:
      $buffer: buffer(memory, skipped + $bytes)
    args:
      $pointer: $buffer + skipped
    steps: &maybe-captured
      - if: captured
        steps:
          - hipStreamBeginCapture($stream, hipStreamCaptureModeGlobal)
      - call
      - if: captured
        steps:
          - hipGraphLaunch(hipGraphInstantiateWithFlags(_, hipStreamEndCapture($stream, _), 0), $stream)
  short-runs:
    summary: Every short length, at offsets all over the variable.
    params: {memory: all, variable: [constant]}
    steps:
      - for: {i: 70}
        steps:
          - call: {$pointer: $buffer + 55 * i, offset: 57 * i, sizeBytes: 1 + i % 35}
  zero-bytes-without-pointer:
    args: {$pointer: null, sizeBytes: 0}
  zero-bytes-without-symbol:
    args: {symbol: null, sizeBytes: 0}
    expect: {nvidia: hipSuccess, default: hipErrorInvalidSymbol}
  zero-bytes-of-no-kind:
    args: {kind: 5, sizeBytes: 0}
    expect: {nvidia: hipSuccess, default: hipErrorInvalidMemcpyDirection}

negative:
  null-pointer:
    args: {$pointer: null}
    expect: hipErrorInvalidValue
  past-end-of-buffer:
    args: {$pointer: $buffer + $buffer.size - $bytes + 1}
    expect: hipErrorInvalidValue
  too-long:
    params: {variable: all, part: [whole, to-end]}
    args: {sizeBytes: $bytes + 1}
    expect: hipErrorInvalidValue
  offset-too-high:
    params:
      beyond: {at-end: 0, past-end: 1}
    args: {offset: variable.size + beyond, sizeBytes: 1}
    expect: hipErrorInvalidValue
  offset-into-other-memory:
    summary: The offset leads out of the variable, and into a buffer.
    params: {variable: all}
    given:
      other: buffer(device, 64)
    args:
      offset: (other - $storage) % (SIZE_MAX + 1)
      sizeBytes: 1
    expect: hipErrorInvalidValue
  size-that-wraps:
    summary: The offset plus the size does not fit in 64 bits.
    args: {sizeBytes: SIZE_MAX}
    expect: hipErrorInvalidValue
  offset-that-wraps:
    summary: A runtime that lets the sum wrap starts one byte ahead of the variable.
    params: {memory: [pinned]}
    args: {offset: SIZE_MAX, sizeBytes: 2}
    expect: hipErrorInvalidValue
    bugs: [amd-symbol-copy-offset-wraps]
  wrong-direction:
    params: {memory: [pinned], wrong: $wrong_kinds}
    args: {kind: wrong}
    expect: hipErrorInvalidMemcpyDirection
  no-such-kind:
    args: {kind: 5}
    expect: hipErrorInvalidMemcpyDirection
  past-32-bits:
    summary: The low half of the size or of the offset alone would fit.
    params:
      excess: {size: [4GiB, 0], offset: [0, 4GiB]}
    args:
      sizeBytes: 1 + excess[0]
      offset: excess[1]
    expect: hipErrorInvalidValue
