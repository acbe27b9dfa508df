api: hipMemcpy2D
summary: Copies a rectangle of bytes in the null stream.
tags: [memory]

params:
  from: [device, pageable, pinned]
  to: [pageable, device, pinned]
  side: [8, 256]

given:
  s: null  # the stream that the function works in, which cases hold up and wait for
  a: pitched(from, 256, 256)
  b: pitched(to, 256, 256)
  # For the direction, managed memory counts as device memory.
  from_host: from == pageable or from == pinned or from == registered
  to_host: to == pageable or to == pinned or to == registered
  direction: (hipMemcpyHostToHost if to_host else hipMemcpyHostToDevice) if from_host else
             (hipMemcpyDeviceToHost if to_host else hipMemcpyDeviceToDevice)

args:
  dst: b
  dpitch: b.pitch
  src: a
  spitch: a.pitch
  width: side
  height: side
  kind: direction

effect: copy2d(dst, dpitch, src, spitch, width, height)

# A copy to the host is over when the call returns, so only the other copies get a wait.
then:
  - if: to != pageable and to != pinned and to != registered or from == managed
    steps:
      - hipStreamSynchronize(s)
  - verify(b)

include:
  - on-each-device
  - from-threads
  - rectangle-copy-cases: {sampled: true}
  - default-stream-order: {filled_earlier: a}
  - refused-during-capture
  - waits-its-turn: {params: {from: [device, pinned], to: [device, pinned, pageable]}}
  - done-with-source: {params: {from: [pageable, pinned], to: [device, pinned]}}
  - complete-on-return: {params: {from: all, to: [pinned, pageable]}}
  - copies-within-a-device: {params: {to: [device]}, bugs: [amd-other-copies-ignore-sync-memops]}

cases:
  # These cases come from the groups. By default they would copy to pageable memory, the first value of `to`,
  # which makes a copy wait for its stream and would hide a fault of ordering.
  after-earlier-work:
    params: {to: all}
  after-blocking-stream:
    params: {to: [device]}

  to-peer:
    summary: The second device copies from the first into its own memory.
    devices: 2
    params: {to: [device]}
    given:
      b: on(dev[1], pitched(to, 256, 256))
    before:
      - hipSetDevice(dev[1])
  far-apart:
    summary: The last row's offset needs more than 32 bits, on both sides.
    tags: [huge]
    params: {to: [device]}
    given:
      step: 1GiB + 512
      block: hipMalloc(_, 5 * step)
      sources: each(i, 5, track(device, block + i * step, 4KiB))
      targets: each(i, 5, track(device, block + i * step + 4KiB, 4KiB))
    args: {dst: block + 4KiB, dpitch: step, src: block, spitch: step, width: 1001, height: 5}
    effect: each(i, 5, copy(targets[i], sources[i], width))
