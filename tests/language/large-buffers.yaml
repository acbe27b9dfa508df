# Buffers whose shadows do not hold every byte, and that are filled and compared in pieces.
api: hipMemcpy  #=> passed
params:
  to: [device, pageable, pinned, seamed]
given:
  bytes: 17MiB + 3
  a: buffer(device, bytes)
  b: buffer(to, bytes)
args: {dst: b + 1, src: a, sizeBytes: bytes - 2, kind: hipMemcpyDefault}
effect: copy(dst, src, sizeBytes)

cases:
  the-last-piece-is-compared:  #=> failed by data: offset 17825793 | 1 of its 17825795 bytes
    params: {to: all}
    effect: copy(dst, src, sizeBytes - 1)
  a-wrapped-offset-shows:  #=> failed by data: inside what the call should write
    params: {wrap: [64KiB, 1MiB, 16MiB]}
    args: {sizeBytes: 64}
    effect: copy(dst, src + wrap, sizeBytes)
  a-tail-that-is-not-written:  #=> failed by data: still hold what the buffer started with
    args: {sizeBytes: 16MiB}
    effect: copy(dst, src, 17MiB)
  many-rows:  #=> passed
    params: {pitch: [3, 250]}
    steps:
      - do: hipMemcpy2D(b, pitch, a + 7, 5, 2, 70000, hipMemcpyDefault)
        effect: copy2d(b, pitch, a + 7, 5, 2, 70000)
      - do: hipMemset2D(b + 2, pitch, 9, 1, 70000)
        effect: fill2d(b + 2, pitch, 9, 1, 70000)
  stores-of-the-host:  #=> passed
    params: {to: [pageable]}
    after:
      - hipDeviceSynchronize()
      - write(b + 3, 0x01020304, 1MiB + 1, 4)
  arrays:  #=> passed
    params:
      shape:
        many-rows: {width: 1001, height: 2500, depth: 0}
        many-slices: {width: 101, height: 51, depth: 500}
        large-slices: {width: 1501, height: 1500, depth: 2}
    given:
      texels: array(4, shape.width, shape.height, shape.depth)
      size: {width: shape.width, height: shape.height, depth: "max(shape.depth, 1)"}
      back: pitched(pageable, 4 * size.width, size.height, size.depth)
    steps:
      - do: "hipMemcpy3D({srcArray: texels, dstPtr: back, extent: size, kind: hipMemcpyDeviceToHost})"
        effect: copy3d(back, [0, 0, 0], texels, [0, 0, 0], size)
  the-device-is-short:  #=> skipped: a buffer of 128 MiB: the device has
    before:
      - hipMalloc(_, hipMemGetInfo(_, _).free - 100MiB)
      - buffer(device, 128MiB)
  a-small-buffer-that-does-not-fit:  #=> error by code: hipErrorOutOfMemory
    setup:
      - hipMalloc(_, hipMemGetInfo(_, _).free - 1MiB)
      - buffer(device, 2MiB)
