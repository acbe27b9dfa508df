api: hipDrvMemcpy3D
summary: Copies the box that a HIP_MEMCPY3D describes, in the null stream.
tags: [memory]

params:
  from: [device, pageable, pinned]
  to: [device, pageable, pinned]
  corner:
    origin:
      src: {x: 0, y: 0, z: 0}
      dst: {x: 0, y: 0, z: 0}
    far:
      src: {x: 5, y: 2, z: 1}
      dst: {x: 13, y: 3, z: 2}

given:
  s: null  # the stream that the function works in, which cases hold up and wait for
  element: 1
  a: pitched(from, 16 * element, 5, depth = 3)
  b: pitched(to, 24 * element, 6, depth = 4)
  src_type: hipMemoryTypeHost if from == pageable or from == pinned or from == registered else hipMemoryTypeDevice
  dst_type: hipMemoryTypeHost if to == pageable or to == pinned or to == registered else hipMemoryTypeDevice

# The memory types pick the fields, so that a case can change a type to unified memory or to an array.
args:
  pCopy:
    srcMemoryType: src_type
    srcDevice: a if src_type == hipMemoryTypeDevice or src_type == hipMemoryTypeUnified else null
    srcHost: a if src_type == hipMemoryTypeHost else null
    srcArray: a if src_type == hipMemoryTypeArray else null
    srcPitch: 0 if src_type == hipMemoryTypeArray else a.pitch
    srcHeight: 5
    srcXInBytes: corner.src.x * element
    srcY: corner.src.y
    srcZ: corner.src.z
    dstMemoryType: dst_type
    dstDevice: b if dst_type == hipMemoryTypeDevice or dst_type == hipMemoryTypeUnified else null
    dstHost: b if dst_type == hipMemoryTypeHost else null
    dstArray: b if dst_type == hipMemoryTypeArray else null
    dstPitch: 0 if dst_type == hipMemoryTypeArray else b.pitch
    dstHeight: 6
    dstXInBytes: corner.dst.x * element
    dstY: corner.dst.y
    dstZ: corner.dst.z
    WidthInBytes: 11 * element
    Height: 3
    Depth: 2

effect: copy_described(pCopy)

include:
  - on-each-device
  - from-threads
  - driver-box-copy-cases
  - default-stream-order: {filled_earlier: a}
  - complete-on-return: {params: {to: [pinned, pageable]}}
  - refused-during-capture
  - waits-its-turn: {params: {from: [device, pinned], to: [device, pinned, pageable]}}
  - done-with-source: {params: {from: [pageable, pinned], to: [device, pinned]}}
  - copies-within-a-device: {bugs: [amd-other-copies-ignore-sync-memops]}
  - misused-boxes: {copy: pCopy, driver: true}
