api: hipMemcpyAsync
summary: Copies a run of bytes in stream order.
extends: stream-work.yaml

params:
  from: [device, pageable, pinned, registered, managed]
  to: [device, pageable, pinned, registered, managed]
  bytes: [1000, 1, 65537]

given:
  spare: 32
  a: buffer(from, bytes + spare)
  b: buffer(to, bytes + spare)
  linear: a
  to_host: to != device and to != managed

args:
  dst: b
  src: a
  sizeBytes: bytes
  kind: (hipMemcpyDeviceToHost if to_host else hipMemcpyDeviceToDevice) if from == device or from == managed else
        (hipMemcpyHostToHost if to_host else hipMemcpyHostToDevice)
  stream: s

effect: copy(dst, src, sizeBytes)

cases:
  inferred-direction:
    params: {from: all, to: all}
    args: {kind: hipMemcpyDefault}
  without-compute-units:
    params: {bytes: all}
    args: {kind: hipMemcpyDeviceToDeviceNoCU}
  unaligned:
    summary: Runtimes pick a byte, word or 16-byte copy by the alignment of both ends and of the size.
    params:
      from: all
      to: all
      bytes: [1024, 1021]
      offsets:
        odd-src: {src: 1, dst: 0}
        odd-dst: {src: 0, dst: 3}
        words: {src: 4, dst: 12}
    where: from != registered and to != registered and from != managed and to != managed and (from == device or to == device)
    args: {dst: b + offsets.dst, src: a + offsets.src}
  up-to-last-byte:
    params: {from: all, to: all}
    where: from == device or to == device
    args: {dst: b + spare, src: a + spare}
  large:
    summary: Pageable memory passes through staging buffers, and this is more than one of them holds.
    params:
      from: all
      to: all
      bytes: {1MiB+1: 1MiB + 1}
    where: from == device and to == pageable or from == pageable and to == device
  within-one-buffer:
    given: {a: b}
    args: {src: b + 500, sizeBytes: 500}
  zero-bytes:
    args: {sizeBytes: 0}
  zero-bytes-between-nulls:
    args: {dst: null, src: null, sizeBytes: 0}

  after-host-function:
    summary: A pinned source is read when the stream gets there, and not when the call is made.
    params: {from: [pinned]}
    before:
      - delay(s, 2)
      - launch(s, host_fill, a, 0x01020304, bytes / 4)
  source-reused-at-once:
    summary: The host may overwrite a pageable source as soon as the call returns.
    params: {from: [pageable], bytes: [1000, 65537]}
    steps:
      - delay(s, 2)
      - call
      - write(a, 0, bytes)
  between-devices:
    devices: 2
    requires: [peers]
    params: {owner: [0, 1]}
    given:
      a: on(dev[1 - owner], buffer(from, bytes + spare))
      b: on(dev[owner], buffer(to, bytes + spare))

negative:
  null-dst:
    args: {dst: null}
    expect: hipErrorInvalidValue
  null-src:
    args: {src: null}
    expect: hipErrorInvalidValue
  past-end-of-dst:
    params: {to: all}
    where: to != pageable
    args: {dst: b + spare + 1}
    expect: hipErrorInvalidValue
  past-end-of-src:
    params: {from: all}
    where: from != pageable
    args: {src: a + spare + 1}
    expect: hipErrorInvalidValue
  size-that-wraps:
    args: {sizeBytes: SIZE_MAX}
    expect: hipErrorInvalidValue
  no-such-kind:
    params:
      number: {above-default: 5, negative: -1}
    args: {kind: number}
    expect: hipErrorInvalidMemcpyDirection
  pageable-called-device:
    params:
      from: [pageable]
      to: [pageable]
      direction: [hipMemcpyHostToDevice, hipMemcpyDeviceToHost]
    args: {kind: direction}
    expect: hipErrorInvalidValue
