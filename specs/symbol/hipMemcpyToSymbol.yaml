api: hipMemcpyToSymbol
summary: Copies a run of bytes into a variable, in the null stream.
tags: [memory, symbol]

params:
  memory: [device, pageable, pinned]
  variable: every-variable  # each has a `name` and a `size`
  part:  # the bytes of the variable that lie ahead of the run, and after it
    inner: {skips: 3, leaves: 8}
    whole: {skips: 0, leaves: 0}
    to-end: {skips: 16, leaves: 0}

given:
  s: null  # the stream that the function works in, which cases hold up and wait for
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

# A symbol is only a handle. `storage` holds the bytes of the variable that it names.
effect: copy(storage + offset, src, sizeBytes)

include:
  - on-each-device
  - symbol-copy-cases: {pointer: src, wrong_kinds: [hipMemcpyDeviceToHost, hipMemcpyHostToHost]}
  - bad-symbols: {address: storage}
  - default-stream-order: {filled_earlier: run, destination: storage}
  - refused-during-capture
  - waits-its-turn: {destination: storage, params: {memory: [device, pinned]}}
  - copies-within-a-device: {source: run, destination: storage, bugs: [amd-copy-ignores-sync-memops]}
omit: [from-another-device, far-memory-in-order]  # a symbol names the variable of the current device

cases:
  source-reused-at-once:
    summary: The host may overwrite its source as soon as the call returns.
    params: {memory: [pageable, pinned]}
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
