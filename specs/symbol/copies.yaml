# What the copies between a buffer (`run`) and a variable (`storage`) have in common.
extends: ../memory/stream-work.yaml
tags: [memory, symbol]

params:
  memory: [device, pageable, pinned]
  variable:
    global: {name: "'hipspec_global'", size: 64}
    constant: {name: "'hipspec_constant'", size: 4KiB}
  part:
    inner: {skips: 3, leaves: 8}
    whole: {skips: 0, leaves: 0}
    to-end: {skips: 16, leaves: 0}

given:
  named: host_symbol(variable.name)
  storage: track(device, hipGetSymbolAddress(_, named), variable.size)
  bytes: variable.size - part.skips - part.leaves
  run: buffer(memory, variable.size + 32)

args:
  symbol: named
  sizeBytes: bytes
  offset: part.skips
  kind: direction
  stream: s

cases:
  captured:
    params: {memory: [device, pinned], variable: all}
  last-byte:
    params: {variable: all}
    args: {offset: variable.size - 1, sizeBytes: 1}
  inferred-direction:
    params: {memory: all}
    args: {kind: hipMemcpyDefault}
    bugs: [amd-symbol-copy-refuses-default-kind]
  other-memory:
    params: {memory: [registered, managed]}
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
    summary: The copy is the current device's, and the other device's stays as it is.
    devices: 2
    params: {memory: [pinned], variable: all}
    given:
      on_first: track(device, hipGetSymbolAddress(_, named), variable.size)
      storage: on(dev[1], track(device, hipGetSymbolAddress(_, named), variable.size))
      s: on(dev[1], hipStreamCreate(_))
    before:
      - hipSetDevice(dev[1])

negative:
  null-symbol:
    args: {symbol: null}
    expect: hipErrorInvalidSymbol
  not-a-symbol:
    summary: Only the host address of a variable's first byte names it.
    params:
      wrong: {host-memory: 0, inside-the-symbol: 1, device-address: 2, kernel: 3}
    given:
      impostors:
        - buffer(pageable, 4KiB)
        - named + 1
        - storage
        - host_symbol('hipspec_fill')
    args:
      symbol: impostors[wrong]
    expect: hipErrorInvalidSymbol
  null-pointer:
    expect: hipErrorInvalidValue
  past-end-of-buffer:
    expect: hipErrorInvalidValue
  too-long:
    params: {variable: all, part: [whole, to-end]}
    args: {sizeBytes: bytes + 1}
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
      offset: (other - storage) % (SIZE_MAX + 1)
      sizeBytes: 1
    expect: hipErrorInvalidValue
    bugs: [nvidia-symbol-copy-leaves-variable]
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
    params: {memory: [pinned]}
    args: {kind: wrong}
    expect: hipErrorInvalidMemcpyDirection
  no-such-kind:
    args: {kind: 5}
    expect: hipErrorInvalidMemcpyDirection
  too-long-in-capture:
    tags: [capture]
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    args: {sizeBytes: variable.size}
    expect: hipErrorInvalidValue
  wrong-direction-in-capture:
    tags: [capture]
    params: {memory: [pinned]}
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    args: {kind: hipMemcpyHostToHost}
    expect: hipErrorInvalidMemcpyDirection
    bugs: [amd-captured-symbol-copy-kind-unchecked]
