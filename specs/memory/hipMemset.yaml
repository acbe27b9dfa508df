api: hipMemset
summary: Sets a run of bytes to a value, in the null stream.
tags: [memory]

# Each combination is one valid case. A named case takes the first value of each axis, unless it picks others.
params:
  to: every-mapped-memory
  elements: [1000, 1, 4096, 65537]

given:
  s: null  # the stream that the function works in, which cases hold up and wait for
  spare: 32  # bytes after the run, in which a fill that goes too far shows
  b: buffer(to, elements + spare)

args:
  dst: b
  value: 0xa7
  sizeBytes: elements

effect: fill(dst, value, sizeBytes)

# Each of these is a file in specs/groups. Its cases are the call above with something changed.
include:
  - on-each-device
  - from-threads
  - linear-fill-cases: {count: sizeBytes}
  - bad-fill-destinations
  - fills-with-low-byte
  - default-stream-order: {filled_earlier: b}
  - complete-on-return: {params: {to: [pinned, registered]}}
  - refused-during-capture
  - synchronous-fill-cases:
      on_nvidia: hipSuccess
      empty: {elements: [0]}

cases:
  huge:
    summary: The size needs more than 32 bits.
    tags: [huge]
    requires: amd and not sim  # elsewhere it would take a tenth of the suite's time, or more
    params: {elements: [4GiB + 1001]}
  huge-in-samples:
    summary: The same, and only the bytes around every 256 MiB are compared.
    tags: [huge]
    requires: nvidia
    given:
      block: hipMalloc(_, 4GiB + 4KiB)
      samples: each(i, 17, track(device, block + max(i * 256MiB - 4KiB, 0), 8KiB))
    args: {dst: block, sizeBytes: 4GiB + 1001}
    effect: each(i, 17, fill(samples[i], value, 8KiB if i < 16 else 4KiB + 1001))
