group: driver-rectangle-copy-cases
summary: Offsets, memory types, arrays and bounds for the copy that a hip_Memcpy2D named `pCopy` describes.
# The cases vary the spec's axes `from` and `to` (the kinds of memory).
takes:
  - source: a       # the buffer that the call reads
  - destination: b  # the buffer that the call writes
  - row: row        # the bytes in a row of either buffer, each of which has 10 rows

cases:
  offsets:
    summary: The rectangle touches the last byte of both buffers.
    params: {from: all, to: all}
    given: &unlike
      $source: pitched(from, 16, 6)
      $destination: pitched(to, 24, 8)
    args: &far-corners
      pCopy.srcXInBytes: 5
      pCopy.srcY: 2
      pCopy.dstXInBytes: 13
      pCopy.dstY: 4
      pCopy.WidthInBytes: 11
      pCopy.Height: 4
  unified:
    summary: The runtime finds out where each pointer is.
    params:
      from: [device, pinned, managed]
      to: [device, pinned, managed]
    given: *unlike
    args:
      <<: *far-corners
      pCopy.srcMemoryType: hipMemoryTypeUnified
      pCopy.srcHost: null
      pCopy.dstMemoryType: hipMemoryTypeUnified
      pCopy.dstHost: null
  only-its-own-pointers:
    summary: A memory type picks one of the two pointers, and the other may be null.
    params: {from: all, to: all}
    args:
      pCopy.srcDevice: $source if from == device else null
      pCopy.srcHost: null if from == device else $source
      pCopy.dstDevice: $destination if to == device else null
      pCopy.dstHost: null if to == device else $destination
  to-array:
    summary: Widths and offsets count bytes, in an array too.
    requires: &arrays
      - nvidia or attribute(hipDeviceAttributeImageSupport)
    params: {from: all, to: [device], size: [1, 8]}
    given:
      $source: pitched(from, 16 * size, 6)
      $destination: array(size, 24, 8)
    args:
      pCopy:
        srcMemoryType: hipMemoryTypeDevice if from == device else hipMemoryTypeHost
        srcDevice: $source
        srcHost: $source
        srcPitch: $source.pitch
        dstMemoryType: hipMemoryTypeArray
        dstArray: $destination
        dstXInBytes: 13 * size
        dstY: 2
        WidthInBytes: 11 * size
        Height: 6
  from-array:
    requires: *arrays
    params: {to: all, size: [1, 8]}
    given:
      $source: array(size, 24, 8)
      $destination: pitched(to, 16 * size, 6)
    args:
      pCopy:
        srcMemoryType: hipMemoryTypeArray
        srcArray: $source
        srcXInBytes: 13 * size
        srcY: 2
        dstMemoryType: hipMemoryTypeDevice if to == device else hipMemoryTypeHost
        dstDevice: $destination
        dstHost: $destination
        dstPitch: $destination.pitch
        WidthInBytes: 11 * size
        Height: 6
  zero-width:
    args: {pCopy.WidthInBytes: 0}
  zero-height:
    args: {pCopy.Height: 0}
  zero-src-pitch:
    summary: Accepted, unlike in hipMemcpy2DAsync. Which bytes arrive is not defined.
    args: {pCopy.srcPitch: 0}
    effect: unspecified($destination, $destination.pitch * $destination.height)
  zero-dst-pitch:
    summary: Accepted, unlike in hipMemcpy2DAsync. Where the bytes land is not defined.
    args: {pCopy.dstPitch: 0}
    effect: unspecified($destination, $destination.pitch * $destination.height)

negative:
  null-description:
    args: {pCopy: null}
    expect: hipErrorInvalidValue
    bugs: [amd-2d-copy-null-description]
  null-src:
    args: {pCopy.srcDevice: null}
    expect: hipErrorInvalidValue
  null-dst:
    params: {from: [pageable], to: [device]}
    args: {pCopy.dstDevice: null}
    expect: hipErrorInvalidValue
  null-src-and-dst:
    params: {to: [device]}
    args: {pCopy.srcDevice: null, pCopy.dstDevice: null}
    expect: hipErrorInvalidValue
  width-above-pitches:
    args:
      pCopy.WidthInBytes: max($source.pitch, $destination.pitch) + 1
    expect: hipErrorInvalidValue
  null-host-src:
    params: {from: [pageable], to: [device]}
    args: {pCopy.srcHost: null}
    expect: hipErrorInvalidValue
  null-host-dst:
    args: {pCopy.dstHost: null}
    expect: hipErrorInvalidValue
  null-src-array:
    args: {pCopy.srcMemoryType: hipMemoryTypeArray}
    expect: hipErrorInvalidValue
  null-dst-array:
    args: {pCopy.dstMemoryType: hipMemoryTypeArray}
    expect: hipErrorInvalidValue
  src-pitch-below-width:
    args: {pCopy.srcPitch: $row - 1}
    expect: hipErrorInvalidValue
  dst-pitch-below-width:
    args: {pCopy.dstPitch: $row - 1}
    expect: hipErrorInvalidValue
  below-src:
    args: {pCopy.srcY: 1}
    expect: hipErrorInvalidValue
  below-dst:
    params: {to: [device]}
    args: {pCopy.dstY: 1}
    expect: hipErrorInvalidValue
  right-of-src:
    args: {pCopy.srcXInBytes: $source.pitch - $row + 1}
    expect: hipErrorInvalidValue
  right-of-dst:
    params: {to: [device]}
    args: {pCopy.dstXInBytes: $destination.pitch - $row + 1}
    expect: hipErrorInvalidValue
  too-high:
    params: {to: [device]}
    args: {pCopy.Height: 11}
    expect: hipErrorInvalidValue
