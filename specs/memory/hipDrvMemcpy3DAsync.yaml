api: hipDrvMemcpy3DAsync
summary: Copies the box that a HIP_MEMCPY3D describes, in stream order.
extends: stream-work.yaml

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
  element: 1
  a: pitched(from, 16 * element, 5, 3)
  b: pitched(to, 24 * element, 6, 4)
  linear: a
  src_type: hipMemoryTypeDevice if from == device else hipMemoryTypeHost
  dst_type: hipMemoryTypeDevice if to == device else hipMemoryTypeHost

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
  stream: s

effect: copy3d(b, [pCopy.dstXInBytes, pCopy.dstY, pCopy.dstZ], a, [pCopy.srcXInBytes, pCopy.srcY, pCopy.srcZ], [pCopy.WidthInBytes, pCopy.Height, pCopy.Depth])

unobservable:
  ignore pCopy.*LOD: Neither vendor reads them.

cases:
  captured:
    bugs: [amd-driver-3d-copy-ignores-capture]
  unified:
    summary: The runtime finds out where each pointer is.
    params:
      from: [device, pinned, managed]
      to: [device, pinned, managed]
      corner: [far]
    given: {src_type: hipMemoryTypeUnified, dst_type: hipMemoryTypeUnified}
  level-of-detail:
    summary: CUDA documents that both must be 0, but neither vendor reads them.
    params:
      levels:
        src: {src: 1, dst: 0}
        dst: {src: 0, dst: 1}
    args: {pCopy.srcLOD: levels.src, pCopy.dstLOD: levels.dst}
  zero-width:
    args: {pCopy.WidthInBytes: 0}
  zero-height:
    args: {pCopy.Height: 0}
  zero-depth:
    args: {pCopy.Depth: 0}

  to-array:
    summary: Widths and positions count bytes, in an array too.
    requires: &arrays
      - nvidia or attribute(hipDeviceAttributeImageSupport)
    params: {from: all, size: [1, 8], corner: [far]}
    given:
      element: size
      b: array(element, 24, 6, 4)
      dst_type: hipMemoryTypeArray
    effect: copy3d(b, corner.dst, a, [pCopy.srcXInBytes, pCopy.srcY, pCopy.srcZ], [11, 3, 2])
  from-array:
    requires: *arrays
    params: {to: all, size: [1, 8], corner: [far]}
    given:
      element: size
      a: array(element, 16, 5, 3)
      src_type: hipMemoryTypeArray
    effect: copy3d(b, [pCopy.dstXInBytes, pCopy.dstY, pCopy.dstZ], a, corner.src, [11, 3, 2])
  between-arrays:
    requires: *arrays
    params: {size: [1, 8], corner: all}
    given:
      element: size
      a: array(element, 16, 5, 3)
      b: array(element, 24, 6, 4)
      src_type: hipMemoryTypeArray
      dst_type: hipMemoryTypeArray
    effect: copy3d(b, corner.dst, a, corner.src, [11, 3, 2])

negative:
  invalidated-capture:
    bugs:
      - id: amd-driver-3d-copy-ignores-capture
        fails: hipSuccess
  null-description:
    args: {pCopy: null}
    expect: hipErrorInvalidValue
  null-src:
    params: {from: [device, pageable]}
    args: {pCopy.srcDevice: null, pCopy.srcHost: null}
    expect: hipErrorInvalidValue
  null-dst:
    params: {to: [device, pageable]}
    args: {pCopy.dstDevice: null, pCopy.dstHost: null}
    expect: hipErrorInvalidValue
  null-src-array:
    args: {pCopy.srcMemoryType: hipMemoryTypeArray}
    expect: hipErrorInvalidValue
  null-dst-array:
    args: {pCopy.dstMemoryType: hipMemoryTypeArray}
    expect: hipErrorInvalidValue
  src-pitch-below-width:
    args: {pCopy.srcPitch: 10}
    expect: hipErrorInvalidValue
  dst-pitch-below-width:
    args: {pCopy.dstPitch: 10}
    expect: hipErrorInvalidValue
  src-slices-below-height:
    args: {pCopy.srcHeight: 2}
    expect: hipErrorInvalidValue
  dst-slices-below-height:
    args: {pCopy.dstHeight: 2}
    expect: hipErrorInvalidValue
  behind-src:
    args: {pCopy.srcZ: 2}
    expect: hipErrorInvalidValue
  behind-dst:
    args: {pCopy.dstZ: 3}
    expect: hipErrorInvalidValue
  too-deep:
    args: {pCopy.Depth: 4}
    expect: hipErrorInvalidValue
  too-wide:
    args: {pCopy.WidthInBytes: a.pitch + 1}
    expect: hipErrorInvalidValue
  too-high:
    args: {pCopy.Height: 6}
    expect: hipErrorInvalidValue
  right-of-src:
    params: {corner: [far]}
    args: {pCopy.srcXInBytes: a.pitch - 10}
    expect: hipErrorInvalidValue
  right-of-dst:
    params: {corner: [far]}
    args: {pCopy.dstXInBytes: b.pitch - 10}
    expect: hipErrorInvalidValue
  below-src:
    params: {corner: [far]}
    args: {pCopy.srcY: 3}
    expect: hipErrorInvalidValue
  below-dst:
    params: {corner: [far]}
    args: {pCopy.dstY: 4}
    expect: hipErrorInvalidValue
