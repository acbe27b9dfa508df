group: driver-box-copy-cases
summary: Memory types, arrays, empty boxes and bounds for the copy that a HIP_MEMCPY3D named `pCopy` describes.
# The cases vary the spec's axes `from` and `to` (the kinds of memory) and `corner` (the two positions).
# They replace these names in `given`, from which the spec makes `pCopy`.
takes:
  - source: a           # the buffer that the call reads, of 16 by 5 by 3 elements
  - destination: b      # the buffer that the call writes, of 24 by 6 by 4 elements
  - element: element    # the bytes in one element
  - src_type: src_type  # the source's hipMemoryType
  - dst_type: dst_type  # the destination's hipMemoryType

unobservable:
  ignore pCopy.*LOD: Neither vendor reads them.

cases:
  unified:
    summary: The runtime finds out where each pointer is.
    params:
      from: [device, pinned, managed]
      to: [device, pinned, managed]
      corner: [far]
    given: {$src_type: hipMemoryTypeUnified, $dst_type: hipMemoryTypeUnified}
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
      $element: size
      $destination: array($element, 24, 6, 4)
      $dst_type: hipMemoryTypeArray
  from-array:
    requires: *arrays
    params: {to: all, size: [1, 8], corner: [far]}
    given:
      $element: size
      $source: array($element, 16, 5, 3)
      $src_type: hipMemoryTypeArray
  between-arrays:
    requires: *arrays
    params: {size: [1, 8], corner: all}
    given:
      $element: size
      $source: array($element, 16, 5, 3)
      $destination: array($element, 24, 6, 4)
      $src_type: hipMemoryTypeArray
      $dst_type: hipMemoryTypeArray

negative:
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
    args: {pCopy.WidthInBytes: $source.pitch + 1}
    expect: hipErrorInvalidValue
  too-high:
    args: {pCopy.Height: 6}
    expect: hipErrorInvalidValue
  right-of-src:
    params: {corner: [far]}
    args: {pCopy.srcXInBytes: $source.pitch - 10}
    expect: hipErrorInvalidValue
  right-of-dst:
    params: {corner: [far]}
    args: {pCopy.dstXInBytes: $destination.pitch - 10}
    expect: hipErrorInvalidValue
  below-src:
    params: {corner: [far]}
    args: {pCopy.srcY: 3}
    expect: hipErrorInvalidValue
  below-dst:
    params: {corner: [far]}
    args: {pCopy.dstY: 4}
    expect: hipErrorInvalidValue
