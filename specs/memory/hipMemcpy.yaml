api: hipMemcpy
summary: Copies a run of bytes in the null stream.
tags: [memory]

# Each combination is one valid case. A named case takes the first value of each axis, unless it picks others.
params:
  from: every-memory
  to: every-memory
  bytes: [1000, 65537]

given:
  s: null  # the stream that the function works in, which cases hold up and wait for
  spare: 32  # bytes after the run, in which a copy that goes too far shows
  a: buffer(from, bytes + spare)
  b: buffer(to, bytes + spare)
  # For `kind`, managed memory counts as device memory.
  from_host: from == pageable or from == pinned or from == registered
  to_host: to == pageable or to == pinned or to == registered

args:
  dst: b
  src: a
  sizeBytes: bytes
  kind: (hipMemcpyHostToHost if to_host else hipMemcpyHostToDevice) if from_host else
        (hipMemcpyDeviceToHost if to_host else hipMemcpyDeviceToDevice)

effect: copy(dst, src, sizeBytes)

# Each of these is a file in specs/groups. Its cases are the call above with something changed.
include:
  - on-each-device
  - from-threads
  - linear-copy-cases: {largest: from == pageable}
  - copy-kind-cases
  - host-source-cases: {reusable: [pageable, pinned]}
  - default-stream-order: {filled_earlier: a}
  - complete-on-return: {params: {from: [device, pinned], to: [pinned, pageable, registered]}}
  - refused-during-capture
  - waits-its-turn: {params: {from: [device, pinned], to: [device, pinned, pageable]}}
  - copies-within-a-device: {bugs: [amd-copy-ignores-sync-memops]}
  - receiver-waits

cases:
  huge:
    summary: The size needs more than 32 bits. The bytes around every 256 MiB are compared.
    tags: [huge]
    requires: not sim  # there it would take as long as the rest of the suite
    given:
      source: hipMalloc(_, 4GiB + 4KiB)
      target: hipMalloc(_, 4GiB + 4KiB)
      sources: each(i, 17, track(device, source + max(i * 256MiB - 4KiB, 0), 8KiB))
      targets: each(i, 17, track(device, target + max(i * 256MiB - 4KiB, 0), 8KiB))
    args: {dst: target, src: source, sizeBytes: 4GiB + 1001}
    effect: each(i, 17, copy(targets[i], sources[i], 8KiB if i < 16 else 4KiB + 1001))
