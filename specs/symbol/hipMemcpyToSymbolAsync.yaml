api: hipMemcpyToSymbolAsync
summary: Copies a run of bytes into a variable, in stream order.
tags: [memory, symbol]

params:
  memory: [device, pageable, pinned]
  variable: every-variable  # each has a `name` and a `size`
  part:  # the bytes of the variable that lie ahead of the run, and after it
    inner: {skips: 3, leaves: 8}
    whole: {skips: 0, leaves: 0}
    to-end: {skips: 16, leaves: 0}

given:
  s: hipStreamCreate(_)
  named: host_symbol(variable.name)
  storage: track(device, hipGetSymbolAddress(_, named), variable.size)
  bytes: variable.size - part.skips - part.leaves
  run: buffer(memory, variable.size + 32)
  on_host: memory == pageable or memory == pinned or memory == registered
  direction: hipMemcpyHostToDevice if on_host else hipMemcpyDeviceToDevice

args:
  symbol: named
  src: run
  sizeBytes: bytes
  offset: part.skips
  kind: direction
  stream: s

# A symbol is only a handle. `storage` holds the bytes of the variable that it names.
effect: copy(storage + offset, src, sizeBytes)

include:
  - on-each-device
  - symbol-copy-cases:
      pointer: src
      wrong_kinds: [hipMemcpyDeviceToHost, hipMemcpyHostToHost]
      captured: [false, true]
  - bad-symbols: {address: storage}
  - stream-order: {filled_earlier: run, destination: storage}
  - capturable: {destination: storage}
  - bad-symbol-copies-in-capture
  - waits-its-turn: {destination: storage, params: {memory: [device, pinned]}}
  - empty-in-capture: {size: bytes, args: {sizeBytes: 0}}
  - refused-in-capture: {fault: null-pointer, args: {src: null}, bugs: [amd-captured-symbol-copy-kind-unchecked]}
  - refused-in-capture: {fault: null-symbol, args: {symbol: null}, code: hipErrorInvalidSymbol}
  - refuses-destroyed-stream
omit: [from-another-device, far-memory-in-order]  # a symbol names the variable of the current device

cases:
  source-reused-at-once:
    summary: The host may overwrite a pageable source as soon as the call returns.
    waive: {races: That the call has read its source is under test.}
    params: {memory: [pageable]}
    steps:
      - delay(s, 2)
      - call
      - write(run, 0, bytes)
  read-by-kernel:
    requires: [kernels]
    given:
      squares: buffer(device, variable.size)
    then:
      - launch(s, square, squares, storage, variable.size)
  captured:
    params: {memory: [device, pinned], variable: all}
  stream-of-another-device:
    where: place.current == 0  # the symbol names the variable of the current device
  second-device:
    given:
      s: on(dev[1], hipStreamCreate(_))

negative:
  offset-into-other-memory:
    # See the difference `symbol-offset-outside`.
    expect: {nvidia: any, default: hipErrorInvalidValue}
