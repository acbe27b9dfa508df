api: hipMemcpyFromSymbol
summary: Copies a run of bytes out of a variable, in the null stream.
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
  direction: hipMemcpyDeviceToHost if on_host else hipMemcpyDeviceToDevice

args:
  dst: run
  symbol: named
  sizeBytes: bytes
  offset: part.skips
  kind: direction

# A symbol is only a handle. `storage` holds the bytes of the variable that it names.
effect: copy(dst, storage + offset, sizeBytes)

include:
  - on-each-device
  - symbol-copy-cases: {pointer: dst, wrong_kinds: [hipMemcpyHostToDevice, hipMemcpyHostToHost]}
  - bad-symbols: {address: storage}
  - default-stream-order: {filled_earlier: storage, destination: run}
  - complete-on-return: {destination: run, params: {memory: [pinned, pageable]}}
  - refused-during-capture
  - waits-its-turn: {destination: run, params: {memory: [device, pinned]}}
  - copies-within-a-device: {source: storage, destination: run, bugs: [amd-copy-ignores-sync-memops]}
omit: [from-another-device, far-memory-in-order]  # a symbol names the variable of the current device

cases:
  after-kernel:
    requires: [kernels]
    before:
      - delay(s, 2)
      - launch(s, fill, storage, 0x01020304, variable.size / 4)
