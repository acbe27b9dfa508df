group: box-copy-cases
summary: Positions, arrays, empty boxes and bounds for the copy that a hipMemcpy3DParms named `p` describes.
# The cases vary the spec's axes `from` and `to` (the kinds of memory) and `box` (the extent).
takes:
  - source: a             # the buffer that the call reads, of 16 by 5 by 3 bytes
  - destination: b        # the buffer that the call writes, of 24 by 6 by 4 bytes
  - direction: direction  # the hipMemcpyKind that goes with `from` and `to`
  - captured: [false]     # `[false, true]` for a function that can be captured
  - stream: s             # the name, in `given`, of the stream that the call works in
  - sampled: false        # whether every runtime gets the large boxes, within a device

cases:
  far-corner:
    summary: The box touches the last byte of both buffers.
    params: {from: all, to: all}
    args:
      p.srcPos: {x: 5, y: 2, z: 1}
      p.dstPos: {x: 13, y: 3, z: 2}
    bugs:
      - id: amd-pitched-memory-has-one-slice
        when: from == device
  inferred-direction:
    params:
      from: [device, pageable, pinned, managed]
      to: [device, pageable, pinned, managed]
    where: from == device or to == device
    args: {p.kind: hipMemcpyDefault}
  empty:
    params: &empty
      box:
        no-width: {width: 0, height: 3, depth: 2}
        no-height: {width: 11, height: 0, depth: 2}
        no-depth: {width: 11, height: 3, depth: 0}

  to-array:
    summary: The extent and the array's position count elements.
    params: {from: all, element: [1, 4, 16]}
    given:
      $source: pitched(from, 16 * element, 5, 3)
      $destination: array(element, 24, 6, 4)
    args:
      p:
        srcPtr: $source
        srcPos: {y: 2, z: 1}
        dstArray: $destination
        dstPos: {x: 13, y: 3, z: 2}
        extent: box
        kind: $direction
    bugs:
      - id: amd-pageable-to-array-overwrites-row
        when: from == pageable and element == 16
  from-array:
    params: {to: all, element: [1, 4, 16]}
    given:
      $source: array(element, 16, 5, 3)
      $destination: pitched(to, 24 * element, 6, 4)
    args:
      p:
        srcArray: $source
        srcPos: {x: 5, y: 2, z: 1}
        dstPtr: $destination
        dstPos: {y: 3, z: 2}
        extent: box
        kind: $direction
  position-in-bytes:
    summary: A buffer's position counts bytes, even with an array at the other end.
    given:
      $source: array(4, 16, 5, 3)
      $destination: pitched(device, 96, 6, 4)
    args:
      p: {srcArray: $source, dstPtr: $destination, dstPos: {x: 12}, extent: box, kind: $direction}
    bugs: [nvidia-pointer-position-in-elements]
  between-arrays:
    params: {element: [1, 4, 16]}
    given:
      $source: array(element, 16, 5, 3)
      $destination: array(element, 24, 6, 4)
    args:
      p:
        srcArray: $source
        srcPos: {x: 5, y: 2, z: 1}
        dstArray: $destination
        dstPos: {x: 13, y: 3, z: 2}
        extent: box
        kind: hipMemcpyDeviceToDevice
  layered-array:
    summary: A layer counts as a slice.
    params: {way: {in: 0, out: 1}, rows: [3, 0]}
    given:
      format: {x: 32, f: hipChannelFormatKindUnsigned}
      layers: {width: 24, height: rows, depth: 4}
      image: track_array(hipMalloc3DArray(_, format, layers, hipArrayLayered), 4, 24, rows, 4)
      plain: pitched(device, 44, max(rows, 1), 2)
      part: {width: 11, height: "max(rows, 1)", depth: 2}
      inward: {srcPtr: plain, dstArray: image, dstPos: {x: 13, z: 1}, extent: part, kind: $direction}
      outward: {srcArray: image, srcPos: {x: 13, z: 1}, dstPtr: plain, extent: part, kind: $direction}
    args:
      p: inward if way == 0 else outward
    then: []
  without-compute-units:
    args: {p.kind: hipMemcpyDeviceToDeviceNoCU}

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
      origin: {width: layout.src.x + layout.width, height: layout.src.y + layout.height}
      target: {width: layout.dst.x + layout.width, height: layout.dst.y + layout.height}
      $source: buffer(from, layout.offset + origin.width * origin.height * (layout.src.z + layout.depth))
      $destination: buffer(to, layout.offset + target.width * target.height * (layout.dst.z + layout.depth))
    args:
      p:
        srcPtr: {ptr: $source + layout.offset, pitch: origin.width, xsize: origin.width, ysize: origin.height}
        srcPos: layout.src
        dstPtr: {ptr: $destination + layout.offset, pitch: target.width, xsize: target.width, ysize: target.height}
        dstPos: layout.dst
        extent: {width: layout.width, height: layout.height, depth: layout.depth}
        kind: hipMemcpyDefault if layout.inferred else $direction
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
  array-and-every-memory:
    summary: The pointer is far into its allocation, and the box ends with that.
    params: {memory: every-memory, way: {in: 0, out: 1}, captured: $captured}
    where: not captured or memory == device or memory == pinned or memory == pageable and way == 0
    given:
      image: array(4, 24, 6, 4)
      plain: buffer(memory, 256 + 44 * 3 * 2 * 3)
      rows: {ptr: plain + 256, pitch: 44, xsize: 44, ysize: 6}
      corner: {x: 13, y: 3, z: 2}
      inward: {srcPtr: rows, srcPos: {y: 3, z: 1}, dstArray: image, dstPos: corner, extent: box, kind: hipMemcpyDefault}
      outward: {srcArray: image, srcPos: corner, dstPtr: rows, dstPos: {y: 3, z: 1}, extent: box, kind: hipMemcpyDefault}
    args:
      p: inward if way == 0 else outward
    steps: *maybe-captured
    then: []
    bugs:
      - id: amd-array-copy-node-default-kind
        when: captured and memory == pageable
  large-array:
    requires:
      - amd and not sim or $sampled and memory == device
    params:
      memory: [device, pageable, pinned]
      way: {in: 0, out: 1}
      box:
        deep: {width: 3, height: 2, depth: 2047}
        over-1MiB: {width: 131, height: 67, depth: 33}
    given:
      image: array(4, box.width + 1, box.height + 1, box.depth + 1)
      plain: buffer(memory, 4 * box.width * box.height * box.depth)
      rows: {ptr: plain, pitch: 4 * box.width, xsize: 4 * box.width, ysize: box.height}
      corner: {x: 1, y: 1, z: 1}
      inward: {srcPtr: rows, dstArray: image, dstPos: corner, extent: box, kind: hipMemcpyDefault}
      outward: {srcArray: image, srcPos: corner, dstPtr: rows, extent: box, kind: hipMemcpyDefault}
      $destination: image if way == 0 else plain
    args:
      p: inward if way == 0 else outward
  sizes: &sized
    requires:
      - amd and not sim or from == to and $sampled  # AMD has a method for each direction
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
      p:
        srcPtr: {ptr: $source, pitch: origin.width, xsize: origin.width, ysize: origin.height}
        dstPtr: {ptr: $destination, pitch: target.width, xsize: target.width, ysize: target.height}
        extent: {width: size.width, height: size.height, depth: size.depth}
        kind: $direction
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
    params: {owner: [0, 1]}
    given:
      $source: on(dev[1 - owner], pitched(from, 16, 5, 3))
      $destination: on(dev[owner], pitched(to, 24, 6, 4))

  # A copy of nothing, with arguments for which a copy of something would be refused.
  empty-between-nulls:
    params: *empty
    args: {p.srcPtr.ptr: null, p.dstPtr.ptr: null}
    expect: {nvidia: hipSuccess, default: hipErrorInvalidValue}
  empty-with-zero-pitches:
    params: *empty
    args: {p.srcPtr.pitch: 0, p.dstPtr.pitch: 0}
    expect: {nvidia: hipSuccess, default: hipErrorInvalidPitchValue}
  empty-and-outside:
    params: *empty
    args: {p.srcPos.z: 4, p.dstPos.y: 7}
  empty-of-no-kind:
    params: *empty
    args: {p.kind: 5}
    expect: {nvidia: hipSuccess, default: hipErrorInvalidMemcpyDirection}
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
  arrays-and-other-devices:
    devices: 2
    params:
      way: {in: 0, out: 1, between-arrays: 2}
      current: [0, 1]
    where: current == 1 or way == 2
    given: &images
      images: each(i, 2, on(dev[i if len(dev) > 1 else 0], array(4, 16, 5, 3)))
      plain: pitched(pageable, 64, 5, 3)
      copies:
        - {srcPtr: plain, dstArray: "images[0]", extent: box, kind: hipMemcpyHostToDevice}
        - {srcArray: "images[0]", dstPtr: plain, extent: box, kind: hipMemcpyDeviceToHost}
        - {srcArray: "images[0]", dstArray: "images[1]", extent: box, kind: hipMemcpyDeviceToDevice}
    before:
      - hipDeviceEnablePeerAccess(dev[1], 0)
      - hipSetDevice(dev[current])
    args:
      p: copies[way]
    then: []
    bugs: [amd-array-freed-twice-after-far-copy]
  empty-with-arrays:
    params:
      <<: *empty
      way: {in: 0, out: 1, between-arrays: 2}
    given: *images
    args:
      p: copies[way]

negative:
  null-description:
    args: {p: null}
    expect: hipErrorInvalidValue
  no-src:
    args: {p.srcPtr.ptr: null}
    expect: hipErrorInvalidValue
  no-dst:
    args: {p.dstPtr.ptr: null}
    expect: hipErrorInvalidValue
  two-srcs:
    given:
      other: array(1, 24, 6, 4)
    args: {p.srcArray: other}
    expect: hipErrorInvalidValue
  two-dsts:
    given:
      other: array(1, 24, 6, 4)
    args: {p.dstArray: other}
    expect: hipErrorInvalidValue
  src-pitch-below-width:
    args: {p.srcPtr.pitch: 10}
    expect: hipErrorInvalidPitchValue
  dst-pitch-below-width:
    args: {p.dstPtr.pitch: 10}
    expect: hipErrorInvalidPitchValue
  box-outside-src:
    params:
      side: {right: 0, bottom: 1, back: 2}
    args:
      p.srcPos: "[{x: $source.pitch - 10}, {y: 3, z: 1}, {z: 2}][side]"
    expect: hipErrorInvalidValue
  box-outside-dst:
    params:
      side: {right: 0, bottom: 1, back: 2}
    args:
      p.dstPos: "[{x: $destination.pitch - 10}, {y: 4, z: 2}, {z: 3}][side]"
    expect: hipErrorInvalidValue
  too-wide:
    args: {p.extent.width: $source.pitch + 1}
    expect: {nvidia: hipErrorInvalidPitchValue, default: hipErrorInvalidValue}
  too-high:
    args: {p.extent.height: 16}
    expect: {nvidia: hipErrorInvalidPitchValue, default: hipErrorInvalidValue}
  too-deep:
    args: {p.extent.depth: 4}
    expect: hipErrorInvalidValue
  no-such-kind:
    args: {p.kind: 5}
    expect: hipErrorInvalidMemcpyDirection
  unlike-elements:
    given:
      narrow: array(1, 24, 6, 4)
      wide: array(4, 24, 6, 4)
    args:
      p: {srcArray: narrow, dstArray: wide, extent: box, kind: hipMemcpyDeviceToDevice}
    expect: hipErrorInvalidValue
  pitch-above-limit:
    params:
      pitches:
        src: {src: 4GiB, dst: 0}
        dst: {src: 0, dst: 4GiB}
    args: {p.srcPtr.pitch: $source.pitch + pitches.src, p.dstPtr.pitch: $destination.pitch + pitches.dst}
    expect: hipErrorInvalidValue
  depth-past-a-counter:
    summary: Its low bits alone would fit.
    params: {bits: [16, 32]}
    args: {p.extent.depth: (1 << bits) + 2}
    expect: hipErrorInvalidValue
  outside-an-array:
    params:
      way: {in: 0, out: 1, between-arrays: 2}
      fault: {right: 0, below: 1, behind: 2, largest-numbers: 3}
    given:
      <<: *images
      made: -1  # no fault, until `before` names one
    before:
      - let: {made: fault}
    steps:
      - let:
          at: "{x: 6 if made == 0 else 0, y: 3 if made == 1 else 0, z: 2 if made == 2 else 0}"
          origin: {x: 0, y: 0, z: 0}
      - call:
          p: copies[way]
          p.srcPos: origin if way == 0 else at
          p.dstPos: at if way == 0 else origin
          p.extent.depth: INT_MAX if made == 3 else box.depth
    expect: hipErrorInvalidValue
