group: discards-ranges
summary: What holds for a call that discards ranges of managed memory `a`, of which `ranges` lists three, in the stream `s`.
takes:
  - list: dptrs  # the name of the argument that takes `ranges`

tags: [managed]

given:
  block: 64KiB
  a: buffer(managed, 6 * block)
  ranges: each(i, 3, a + 2 * i * block)
  s: hipStreamCreate(_)

cases:
  written-afterwards:
    summary: A write that follows in the stream is kept, however late the discard is carried out.
    before:
      - delay(s, 3)
    then:
      - for: {i: 3}
        steps:
          - do: hipMemsetAsync(ranges[i], i + 1, block, s)
            effect: fill(ranges[i], i + 1, block)
  waits-its-turn:
    summary: Work ahead of it in the stream still reads the old bytes.
    given:
      kept: buffer(device, block)
    before:
      - delay(s, 3)
      - do: hipMemcpyAsync(kept, a, block, hipMemcpyDefault, s)
        effect: copy(kept, a, block)
  part-of-a-page:
    summary: The bytes that share a page with a range are not discarded with it.
    given:
      ranges: each(i, 3, a + 2 * i * block + 100)
    args:
      sizes: [1, 200, block - 200]
  whole-pages-on-the-device:
    summary: The driver drops pages only in large runs, so this range holds one, between two that must stay.
    given:
      block: 4MiB
      ranges: each(i, 3, a + 2 * i * block + 4KiB)
    before:
      - hipMemPrefetchAsync(a, a.size, home, s)

negative:
  null-ranges:
    args: {$list: null}
    expect: hipErrorInvalidValue
  null-sizes:
    args: {sizes: null}
    expect: hipErrorInvalidValue
  zero-count:
    args: {count: 0}
    expect: hipErrorInvalidValue
  null-range:
    args:
      $list: [a, null, a + block]
    expect: hipErrorInvalidValue
  empty-range:
    args:
      sizes[1]: 0
    expect: hipErrorInvalidValue
  device-memory:
    given:
      other: buffer(device, block)
    args:
      $list: [other, a, a + block]
    expect: hipErrorInvalidValue
  nonzero-flags:
    args: {flags: 1}
    expect: hipErrorInvalidValue
  null-stream:
    args: {stream: null}
    expect: hipErrorInvalidValue
