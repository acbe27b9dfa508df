api: hipMemcpyPeerAsync
summary: Copies a run of bytes from one device to another, in stream order.
tags: [memory, peer]

params:
  from: [device, pooled, mapped, seamed]
  to: [device, pooled, mapped, seamed]
  bytes: [1000, 1, 65537]
  gpus: [1, 2]  # with one, the device copies to itself
where: from == device or to == device
devices: gpus

given:
  s: hipStreamCreate(_)
  spare: 32  # bytes after the run, in which a copy that goes too far shows
  a: buffer(from, bytes + spare)
  b: on(dev[gpus - 1], buffer(to, bytes + spare))

args:
  dst: b
  dstDeviceId: dev[gpus - 1]
  src: a
  srcDevice: dev[0]
  sizeBytes: bytes
  stream: s

effect: copy(dst, src, sizeBytes)

include:
  - linear-copy-cases
  - peer-copy-cases: {src_device: srcDevice}
  - stream-order: {filled_earlier: a}
  - refuses-destroyed-stream
  - receiver-does-not-wait: {params: {gpus: [2]}}
omit: [pinned-with-flags, large, between-devices]  # one needs pageable memory, and the axis `gpus` covers the other

cases:
  unaligned: &both
    params: {gpus: all}
  after-earlier-work: *both
  sizes: *both
  megabytes: *both
  largest: *both
  whole-buffers:
    params: {gpus: all}
    given:
      b: on(dev[gpus - 1], buffer(to, skipped + 1003))
  from-receiver:
    summary: The current device and the stream are the destination's.
    given:
      s: on(dev[1], hipStreamCreate(_))

negative:
  during-capture:
    summary: No node of a graph stands for a copy between peers.
    tags: [capture]
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    expect: hipErrorStreamCaptureUnsupported
    bugs: [amd-peer-copy-ignores-capture]
