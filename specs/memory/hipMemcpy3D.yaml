api: hipMemcpy3D
summary: Copies a box between pitched buffers or arrays, in the null stream.
tags: [memory]

params:
  from: [device, pageable, pinned]
  to: [device, pageable, pinned]
  box:
    inner: {width: 11, height: 3, depth: 2}
    whole-source: {width: 16, height: 5, depth: 3}

given:
  s: null  # the stream that the function works in, which cases hold up and wait for
  a: pitched(from, 16, 5, depth = 3)
  b: pitched(to, 24, 6, depth = 4)
  # For the direction, managed memory counts as device memory.
  from_host: from == pageable or from == pinned or from == registered
  to_host: to == pageable or to == pinned or to == registered
  direction: (hipMemcpyHostToHost if to_host else hipMemcpyHostToDevice) if from_host else
             (hipMemcpyDeviceToHost if to_host else hipMemcpyDeviceToDevice)

args:
  p:
    srcPtr: a
    dstPtr: b
    extent: box
    kind: direction

effect: copy_described(p)

include:
  - on-each-device
  - from-threads
  - box-copy-cases: {sampled: true}
  - default-stream-order: {filled_earlier: a}
  - complete-on-return: {params: {to: [pinned, pageable]}}
  - refused-during-capture
  - waits-its-turn: {params: {from: [device, pinned], to: [device, pinned, pageable]}}
  - done-with-source: {params: {from: [pageable, pinned], to: [device, pinned]}}
  - copies-within-a-device: {bugs: [amd-other-copies-ignore-sync-memops]}
  - misused-boxes: {copy: p}

cases:
  far-apart:
    summary: The last slice's offset needs more than 32 bits, on both sides.
    tags: [huge]
    given:
      step: 2GiB + 16KiB
      block: hipMalloc(_, 3 * step + 8KiB)
      sources: each(i, 3, track(device, block + i * step, 8KiB))
      targets: each(i, 3, track(device, block + i * step + 8KiB, 8KiB))
    args:
      p:
        srcPtr: {ptr: block, pitch: 4KiB, xsize: 4KiB, ysize: step / 4KiB}
        dstPtr: {ptr: block + 8KiB, pitch: 4KiB, xsize: 4KiB, ysize: step / 4KiB}
        extent: {width: 1001, height: 2, depth: 3}
        kind: hipMemcpyDeviceToDevice
    effect: each(i, 3, copy2d(targets[i], 4KiB, sources[i], 4KiB, 1001, 2))
