group: driver-rectangle-copy-cases
summary: Offsets, memory types, arrays and bounds for the copy that a hip_Memcpy2D named `pCopy` describes.
# The cases vary the spec's axes `from` and `to` (the kinds of memory).
takes:
  - source: a           # the buffer that the call reads
  - destination: b      # the buffer that the call writes
  - row: row            # the bytes in a row of either buffer, each of which has 10 rows
  - src_type: src_type  # the source's hipMemoryType
  - dst_type: dst_type  # the destination's hipMemoryType
  - captured: [false]   # `[false, true]` for a function that can be captured
  - stream: s           # the name, in `given`, of the stream that the call works in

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
  one-row-without-pitches:
    params: {from: all, to: all}
    args: {pCopy.srcPitch: 0, pCopy.dstPitch: 0, pCopy.Height: 1}
  zero-src-pitch:
    summary: Accepted, unlike in hipMemcpy2DAsync. Which bytes arrive is not defined.
    args: {pCopy.srcPitch: 0}
    effect: unspecified($destination, $destination.pitch * $destination.height)
  zero-dst-pitch:
    summary: Accepted, unlike in hipMemcpy2DAsync. Where the bytes land is not defined.
    args: {pCopy.dstPitch: 0}
    effect: unspecified($destination, $destination.pitch * $destination.height)

  every-memory:
    requires:
      - amd or not captured and not layout.inferred  # fewer elsewhere, to save time
    params:
      from: every-memory
      to: every-memory
      layout: copy-layouts
      captured: $captured
    where:
      - from == device or to == device or from == to and (from == pageable or from == pinned)
      - layout.offset == 3001 or not captured or from == device and to == device
      - layout.offset == 3001 or from != pooled and from != mapped and to != pooled and to != mapped
      - layout.offset == 0 and not captured or from != seamed and to != seamed  # the others start past the seam
      - not captured or from != managed and to != managed  # the group `managed-in-capture` has that
    given:
      src_pitch: layout.src.x + layout.width
      dst_pitch: layout.dst.x + layout.width
      $source: buffer(from, layout.offset + (layout.src.y + layout.height) * src_pitch)
      $destination: buffer(to, layout.offset + (layout.dst.y + layout.height) * dst_pitch)
    args:
      pCopy:
        srcMemoryType: hipMemoryTypeUnified if layout.inferred else $src_type
        srcDevice: $source + layout.offset
        srcHost: $source + layout.offset
        srcPitch: src_pitch
        srcXInBytes: layout.src.x
        srcY: layout.src.y
        dstMemoryType: hipMemoryTypeUnified if layout.inferred else $dst_type
        dstDevice: $destination + layout.offset
        dstHost: $destination + layout.offset
        dstPitch: dst_pitch
        dstXInBytes: layout.dst.x
        dstY: layout.dst.y
        WidthInBytes: layout.width
        Height: layout.height
    steps: &maybe-captured
      - if: captured
        steps:
          - hipStreamBeginCapture($stream, hipStreamCaptureModeGlobal)
      - call
      - if: captured
        steps:
          - hipGraphLaunch(hipGraphInstantiateWithFlags(_, hipStreamEndCapture($stream, _), 0), $stream)
    bugs:
      - id: amd-pitched-copy-stops-at-seam
        when: from == seamed or to == seamed
      - id: amd-pageable-copy-node-ignores-layout
        when: captured and from == pageable and to == pageable
  unused-pointers:
    summary: The pointer that a memory type does not pick is ignored, whatever it holds.
    params: {from: all, to: all, captured: $captured}
    given:
      decoy: buffer(pinned, 8KiB)
    args:
      pCopy.srcDevice: $source if from == device else decoy
      pCopy.srcHost: decoy if from == device else $source
      pCopy.dstDevice: $destination if to == device else decoy
      pCopy.dstHost: decoy if to == device else $destination
    steps: *maybe-captured
    bugs:
      - id: amd-captured-2d-description-misread
        when: captured and (from == device or to == device)
  sizes: &sized
    requires:
      - amd and not sim  # it has a method for each direction
    params: {from: all, to: all, size: rectangle-sizes, captured: $captured}
    where:
      - from == device or to == device
      - from == to or not captured
    given:
      $source: buffer(from, (size.height - 1) * size.src + size.width)
      $destination: buffer(to, (size.height - 1) * size.dst + size.width)
    args:
      pCopy:
        srcMemoryType: $src_type
        srcDevice: $source
        srcHost: $source
        srcPitch: size.src
        dstMemoryType: $dst_type
        dstDevice: $destination
        dstHost: $destination
        dstPitch: size.dst
        WidthInBytes: size.width
        Height: size.height
    steps: *maybe-captured
  largest:
    <<: *sized
    tags: [large]
    requires:
      - amd and not sim  # it changes method at this size
    params:
      from: [device, pageable]
      to: [device, pageable]
      size:
        over-128MiB: {width: 8197, height: 16385, src: 8200, dst: 8204}
      captured: [false]
  array-and-every-memory: &with-array
    summary: The pointer is far into its allocation, and the rectangle ends with both that and the array.
    params:
      memory: every-memory
      way: {in: 0, out: 1}
      size:
        small: {width: 11, height: 3}
    given:
      image: array(4, size.width + 1, size.height + 1)
      plain: buffer(memory, 256 + 4 * size.width * size.height)
      plain_type: hipMemoryTypeHost if memory == pageable or memory == pinned else hipMemoryTypeUnified
      $destination: image if way == 0 else plain
    args:
      pCopy:
        srcMemoryType: plain_type if way == 0 else hipMemoryTypeArray
        srcArray: null if way == 0 else image
        srcDevice: plain + 256 if way == 0 else null
        srcHost: plain + 256 if way == 0 else null
        srcPitch: 4 * size.width
        srcXInBytes: 4 * way
        srcY: way
        dstMemoryType: hipMemoryTypeArray if way == 0 else plain_type
        dstArray: image if way == 0 else null
        dstDevice: null if way == 0 else plain + 256
        dstHost: null if way == 0 else plain + 256
        dstPitch: 4 * size.width
        dstXInBytes: 4 - 4 * way
        dstY: 1 - way
        WidthInBytes: 4 * size.width
        Height: size.height
  large-array:
    <<: *with-array
    requires: [amd and not sim]
    params:
      memory: [device, pageable, pinned]
      way: {in: 0, out: 1}
      size:
        high: {width: 3, height: 16383}
        over-1MiB: {width: 517, height: 515}
  between-arrays:
    params: {to: [device], size: [1, 8]}
    given:
      $source: array(size, 16, 6)
      $destination: array(size, 24, 8)
    args:
      pCopy:
        srcMemoryType: hipMemoryTypeArray
        srcArray: $source
        srcXInBytes: 5 * size
        srcY: 2
        dstMemoryType: hipMemoryTypeArray
        dstArray: $destination
        dstXInBytes: 13 * size
        dstY: 4
        WidthInBytes: 11 * size
        Height: 4
  between-devices:
    devices: 2
    params:
      to: [device]
      owner: [0, 1]
    given:
      $source: on(dev[1 - owner], pitched(from, 16, 6))
      $destination: on(dev[owner], pitched(to, 24, 8))
    args: *far-corners

  # A copy of nothing, with arguments for which a copy of something would be refused.
  empty-between-nulls:
    params: &empty
      size:
        no-width: {width: 0, height: 10}
        no-height: {width: 10, height: 0}
    args: {pCopy.WidthInBytes: size.width, pCopy.Height: size.height, pCopy.srcDevice: null, pCopy.dstHost: null}
  empty-with-short-pitches:
    params: *empty
    args: {pCopy.WidthInBytes: size.width, pCopy.Height: size.height, pCopy.srcPitch: 1, pCopy.dstPitch: 1}
  empty-and-outside:
    params: *empty
    args: {pCopy.WidthInBytes: size.width, pCopy.Height: size.height, pCopy.srcXInBytes: 4KiB, pCopy.srcY: 11}
  empty-description:
    args: {pCopy: {Height: 0}}
  empty-in-each-direction:
    params:
      from: all
      to: all
      size:
        no-width: {width: 0, height: 10}
        no-height: {width: 10, height: 0}
    args: {pCopy.WidthInBytes: size.width, pCopy.Height: size.height}
  between-peers:
    devices: 2
    params:
      to: [device]
      owner: [0, 1]
    given:
      $source: on(dev[1 - owner], pitched(from, 16, 6))
      $destination: on(dev[owner], pitched(to, 24, 8))
    before:
      - hipDeviceEnablePeerAccess(dev[1], 0)
    args: *far-corners
  host-memory-from-another-device:
    devices: 2
    params: {from: all, to: all}
    where: from != to
    before:
      - hipSetDevice(dev[1])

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
  height-past-a-counter:
    summary: Its low bits alone would fit.
    params: {to: [device], bits: [16, 32]}
    args: {pCopy.Height: (1 << bits) + 10}
    expect: hipErrorInvalidValue
  each-direction:
    params:
      from: [device, pinned]
      to: [device, pinned]
      fault:
        {short-src-pitch: 0, short-dst-pitch: 1, long-src-pitch: 2, long-dst-pitch: 3, right-of-src: 4, right-of-dst: 5,
         below-src: 6, below-dst: 7}
    given:
      too_long: attribute(hipDeviceAttributeMaxPitch) + 1
    args:
      pCopy.srcPitch: $row - 1 if fault == 0 else too_long if fault == 2 else $source.pitch
      pCopy.dstPitch: $row - 1 if fault == 1 else too_long if fault == 3 else $destination.pitch
      pCopy.srcXInBytes: $source.pitch - $row + 1 if fault == 4 else 0
      pCopy.dstXInBytes: $destination.pitch - $row + 1 if fault == 5 else 0
      pCopy.srcY: 1 if fault == 6 else 0
      pCopy.dstY: 1 if fault == 7 else 0
    expect: hipErrorInvalidValue
