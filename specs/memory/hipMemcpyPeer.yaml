api: hipMemcpyPeer
summary: Copies a run of bytes from one device to another, in the null stream.
tags: [memory, peer]

params:
  from: [device, pooled, mapped, seamed]
  to: [device, pooled, mapped, seamed]
  bytes: [1000, 1, 65537]
  gpus: [1, 2]  # with one, the device copies to itself
where: from == device or to == device
devices: gpus

given:
  s: null  # the stream that the function works in, which cases hold up and wait for
  spare: 32  # bytes after the run, in which a copy that goes too far shows
  a: buffer(from, bytes + spare)
  b: on(dev[gpus - 1], buffer(to, bytes + spare))

args:
  dst: b
  dstDeviceId: dev[gpus - 1]
  src: a
  srcDeviceId: dev[0]
  sizeBytes: bytes

effect: copy(dst, src, sizeBytes)

then:
  # HIP 6.3 takes a mapping for the memory of one device, whoever owns it, and so meets the bug of `far-ends`.
  - if: from != device or to != device
    steps:
      - on(dstDeviceId, hipStreamSynchronize(s))
  - hipStreamSynchronize(s)
  - verify(b)

include:
  - linear-copy-cases
  - peer-copy-cases: {src_device: srcDeviceId}
  - default-stream-order: {filled_earlier: a}
  - copies-within-a-device: {params: {gpus: all}, bugs: [amd-other-copies-ignore-sync-memops]}
  - receiver-waits: {params: {gpus: [2]}}
  - refused-during-capture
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
  every-pair:
    then:
      - on(dstDeviceId, hipStreamSynchronize(s))
      - verify(b)
  far-ends:
    summary: The current device's null stream waits for a copy that stays on another device.
    params: {gpus: [2]}
    given:
      a: on(dev[1], buffer(from, bytes))
    args:
      srcDeviceId: dev[1]
    before:
      - on(dev[1], delay(null, 300 if amd and not sim else 2))  # long enough for the bug to show on a loaded machine
    bugs: [amd-peer-copy-leaves-null-stream]

negative:
  during-capture:
    bugs:
      - id: amd-synchronous-copy-ignores-capture
        when: not since(7, 0)
