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
  - captured: [false]   # `[false, true]` for a function that can be captured
  - stream: s           # the name, in `given`, of the stream that the call works in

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
    params: {from: all, size: [1, 8], corner: [far]}
    given:
      $element: size
      $destination: array($element, 24, 6, 4)
      $dst_type: hipMemoryTypeArray
  from-array:
    params: {to: all, size: [1, 8], corner: [far]}
    given:
      $element: size
      $source: array($element, 16, 5, 3)
      $src_type: hipMemoryTypeArray
  between-arrays:
    params: {size: [1, 8], corner: all}
    given:
      $element: size
      $source: array($element, 16, 5, 3)
      $destination: array($element, 24, 6, 4)
      $src_type: hipMemoryTypeArray
      $dst_type: hipMemoryTypeArray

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
    given:
      origin: {width: layout.src.x + layout.width, height: layout.src.y + layout.height}
      target: {width: layout.dst.x + layout.width, height: layout.dst.y + layout.height}
      $source: buffer(from, layout.offset + origin.width * origin.height * (layout.src.z + layout.depth))
      $destination: buffer(to, layout.offset + target.width * target.height * (layout.dst.z + layout.depth))
    args:
      pCopy:
        srcMemoryType: hipMemoryTypeUnified if layout.inferred else $src_type
        srcDevice: $source + layout.offset
        srcHost: $source + layout.offset
        srcPitch: origin.width
        srcHeight: origin.height
        srcXInBytes: layout.src.x
        srcY: layout.src.y
        srcZ: layout.src.z
        dstMemoryType: hipMemoryTypeUnified if layout.inferred else $dst_type
        dstDevice: $destination + layout.offset
        dstHost: $destination + layout.offset
        dstPitch: target.width
        dstHeight: target.height
        dstXInBytes: layout.dst.x
        dstY: layout.dst.y
        dstZ: layout.dst.z
        WidthInBytes: layout.width
        Height: layout.height
        Depth: layout.depth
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
  array-and-every-memory: &with-array
    summary: The pointer is far into its allocation, and the box ends with both that and the array.
    params:
      memory: every-memory
      way: {in: 0, out: 1}
      size:
        small: {width: 11, height: 3, depth: 2}
    given:
      image: array(4, size.width + 1, size.height + 1, size.depth + 1)
      plain: buffer(memory, 256 + 4 * size.width * size.height * size.depth)
      plain_type: hipMemoryTypeHost if memory == pageable or memory == pinned else hipMemoryTypeUnified
      $source: plain if way == 0 else image
      $destination: image if way == 0 else plain
    args:
      pCopy:
        srcMemoryType: plain_type if way == 0 else hipMemoryTypeArray
        srcArray: null if way == 0 else image
        srcDevice: plain + 256 if way == 0 else null
        srcHost: plain + 256 if way == 0 else null
        srcPitch: 4 * size.width
        srcHeight: size.height
        srcXInBytes: 4 * way
        srcY: way
        srcZ: way
        dstMemoryType: hipMemoryTypeArray if way == 0 else plain_type
        dstArray: image if way == 0 else null
        dstDevice: null if way == 0 else plain + 256
        dstHost: null if way == 0 else plain + 256
        dstPitch: 4 * size.width
        dstHeight: size.height
        dstXInBytes: 4 - 4 * way
        dstY: 1 - way
        dstZ: 1 - way
        WidthInBytes: 4 * size.width
        Height: size.height
        Depth: size.depth
  large-array:
    <<: *with-array
    requires: [amd and not sim]
    params:
      memory: [device, pageable, pinned]
      way: {in: 0, out: 1}
      size:
        deep: {width: 3, height: 2, depth: 2047}
        over-1MiB: {width: 131, height: 67, depth: 33}
  sizes: &sized
    requires:
      - amd and not sim  # it has a method for each direction
    params: {from: all, to: all, size: box-sizes, captured: $captured}
    where:
      - from == device or to == device
      - from == to or not captured
    given:
      origin: {width: size.width + size.gap, height: size.height + size.gap}
      target: {width: size.width + 2 * size.gap, height: size.height + 2 * size.gap}
      $source: buffer(from, origin.width * origin.height * size.depth)
      $destination: buffer(to, target.width * target.height * size.depth)
    args:
      pCopy:
        srcMemoryType: $src_type
        srcDevice: $source
        srcHost: $source
        srcPitch: origin.width
        srcHeight: origin.height
        dstMemoryType: $dst_type
        dstDevice: $destination
        dstHost: $destination
        dstPitch: target.width
        dstHeight: target.height
        WidthInBytes: size.width
        Height: size.height
        Depth: size.depth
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
        over-128MiB: {width: 2049, height: 257, depth: 255, gap: 1}
      captured: [false]
  between-devices:
    devices: 2
    params: {owner: [0, 1], corner: [far]}
    given:
      $source: on(dev[1 - owner], pitched(from, 16, 5, 3))
      $destination: on(dev[owner], pitched(to, 24, 6, 4))

  # A copy of nothing, with arguments for which a copy of something would be refused.
  empty-between-nulls:
    params: &empty
      size:
        no-width: {width: 0, height: 3, depth: 2}
        no-height: {width: 11, height: 0, depth: 2}
        no-depth: {width: 11, height: 3, depth: 0}
    args:
      <<: &nothing {pCopy.WidthInBytes: size.width, pCopy.Height: size.height, pCopy.Depth: size.depth}
      pCopy.srcDevice: null
      pCopy.dstDevice: null
  empty-with-short-pitches:
    params: *empty
    args: {<<: *nothing, pCopy.srcPitch: 1, pCopy.dstHeight: 1}
  empty-and-outside:
    params: *empty
    args: {<<: *nothing, pCopy.srcZ: 4, pCopy.dstY: 7}
  empty-description:
    args: {pCopy: {Depth: 0}}
  between-peers:
    devices: 2
    params: {owner: [0, 1]}
    given:
      $source: on(dev[1 - owner], pitched(from, 16, 5, 3))
      $destination: on(dev[owner], pitched(to, 24, 6, 4))
    before:
      - hipDeviceEnablePeerAccess(dev[1], 0)
  host-memory-from-another-device:
    devices: 2
    params: {from: all, to: all}
    where: from != to
    before:
      - hipSetDevice(dev[1])
  empty-in-each-direction:
    params: {<<: *empty, from: all, to: all}
    args: *nothing
  array-from-another-device:
    <<: *with-array
    devices: 2
    params:
      memory: [pageable]
      way: {in: 0, out: 1}
      size:
        small: {width: 11, height: 3, depth: 2}
    before:
      - hipSetDevice(dev[1])
    bugs: [amd-array-freed-twice-after-far-copy]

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
  past-32-bits:
    summary: The low half of the size or position alone would fit.
    params: {field: {width: 0, depth: 1, src-z: 2, dst-y: 3}}
    args:
      pCopy.WidthInBytes: 11 + (4GiB if field == 0 else 0)
      pCopy.Depth: 2 + (4GiB if field == 1 else 0)
      pCopy.srcZ: 4GiB if field == 2 else 0
      pCopy.dstY: 4GiB if field == 3 else 0
    expect: hipErrorInvalidValue
