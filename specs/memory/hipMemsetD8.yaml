api: hipMemsetD8
summary: Sets a run of 8-bit elements to a value, in the null stream.
tags: [memory]

# Each combination is one valid case. A named case takes the first value of each axis, unless it picks others.
params:
  to: every-mapped-memory
  elements: [1000, 1, 16385]

given:
  s: null  # the stream that the function works in, which cases hold up and wait for
  spare: 32  # bytes after the run, in which a fill that goes too far shows
  b: buffer(to, elements + spare)

args:
  dest: b
  value: 0xa7
  count: elements

effect: fill(dest, value, count)

# Each of these is a file in specs/groups. Its cases are the call above with something changed.
include:
  - on-each-device
  - from-threads
  - linear-fill-cases: {dst: dest}
  - bad-fill-destinations: {dst: dest}
  - default-stream-order: {filled_earlier: b}
  - complete-on-return: {params: {to: [pinned, registered]}}
  - refused-during-capture
  - synchronous-fill-cases:
      empty: {elements: [0]}

cases:
  values:
    params:
      number: {zero: 0, all-ones: 0xff}
    args: {value: number}
