group: rectangle-copy-cases
summary: Pitches, directions, empty rectangles and bounds for a copy between pitched buffers of 256 by 256 bytes.
# The cases vary the spec's axes `from` and `to` (the kinds of memory), and copy 8 by 8 bytes unless they say otherwise.
takes:
  - source: a             # the buffer that the call reads
  - destination: b        # the buffer that the call writes
  - direction: direction  # the hipMemcpyKind that goes with `from` and `to`
  - captured: [false]     # `[false, true]` for a function that can be captured
  - stream: s             # the name, in `given`, of the stream that the call works in
  - sampled: false        # whether every runtime gets the case `sizes`, within a device

cases:
  own-pitches:
    summary: Rows may start anywhere, and the buffers may end where their last rows do.
    params:
      from: all
      to: all
      layout:
        packed: {src: 37, dst: 37, offset: 0}
        odd: {src: 41, dst: 39, offset: 3}
        gather: {src: 512, dst: 37, offset: 0}
        scatter: {src: 37, dst: 512, offset: 16}
    given:
      $source: buffer(from, layout.offset + 4 * layout.src + 37)
      $destination: buffer(to, layout.offset + 4 * layout.dst + 37)
    args:
      dst: $destination + layout.offset
      dpitch: layout.dst
      src: $source + layout.offset
      spitch: layout.src
      width: 37
      height: 5
  inferred-direction:
    params:
      from: every-memory
      to: every-memory
    where:  # memory from a pool or a mapping meets only plain device memory
      - to == device or from != pooled and from != mapped and from != seamed
      - from == device or to != pooled and to != mapped and to != seamed
    given:
      $source: pitched(from, 40, 6)
      $destination: pitched(to, 48, 7)
    args: {width: 37, height: 5, kind: hipMemcpyDefault}
    bugs:
      - id: amd-pitched-copy-stops-at-seam
        when: from == seamed or to == seamed
  zero-width:
    args: {width: 0}
  zero-height:
    args: {height: 0}
  without-compute-units:
    params: {to: [device]}
    args: {kind: hipMemcpyDeviceToDeviceNoCU}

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
      $source: buffer(from, layout.offset + layout.height * src_pitch)
      $destination: buffer(to, layout.offset + layout.height * dst_pitch)
    args:
      dst: $destination + layout.offset + layout.dst.x
      dpitch: dst_pitch
      src: $source + layout.offset + layout.src.x
      spitch: src_pitch
      width: layout.width
      height: layout.height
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
  sizes: &sized
    requires:
      - amd and not sim or from == to and $sampled  # AMD has a method for each direction
    params: {from: all, to: all, size: rectangle-sizes, captured: $captured}
    where:
      - from == device or to == device
      - from == to or not captured
    given:
      $source: buffer(from, (size.height - 1) * size.src + size.width)
      $destination: buffer(to, (size.height - 1) * size.dst + size.width)
    args: {dpitch: size.dst, spitch: size.src, width: size.width, height: size.height}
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
  between-devices:
    devices: 2
    params:
      to: [device]
      owner: [0, 1]
      access: [false, true]
    given:
      $source: on(dev[1 - owner], pitched(from, 40, 6))
      $destination: on(dev[owner], pitched(to, 48, 7))
    args: {width: 37, height: 5}
    before:
      - if: access
        steps:
          - hipDeviceEnablePeerAccess(dev[1], 0)

  # A copy of nothing, with arguments for which a copy of something would be refused.
  empty-between-nulls:
    params: &empty
      size:
        no-width: {width: 0, height: 8}
        no-height: {width: 8, height: 0}
        neither: {width: 0, height: 0}
    args: {width: size.width, height: size.height, src: null, dst: null}
  empty-with-zero-pitches:
    params: *empty
    args: {width: size.width, height: size.height, spitch: 0, dpitch: 0}
  empty-with-short-pitches:
    params: *empty
    args: {width: size.width, height: size.height, spitch: 1, dpitch: 1}
  empty-and-too-large:
    params: *empty
    args: {width: 1000 * size.width, height: 1000 * size.height}
  empty-of-no-kind:
    params: *empty
    args: {width: size.width, height: size.height, kind: 5}
    expect: {nvidia: hipSuccess, default: hipErrorInvalidMemcpyDirection}
  feeds-a-kernel:
    requires: [kernels]
    params: {to: [device]}
    given:
      squares: buffer(device, $destination.size)
    then:
      - launch($stream, square, squares, $destination, $destination.size)
  empty-in-each-direction:
    params:
      from: all
      to: all
      size:
        no-width: {width: 0, height: 8}
        no-height: {width: 8, height: 0}
    args: {width: size.width, height: size.height}
  host-memory-from-another-device:
    devices: 2
    params: {from: all, to: all}
    where: from != to
    before:
      - hipSetDevice(dev[1])

negative:
  null-src:
    args: {src: null}
    expect: hipErrorInvalidValue
  null-dst:
    args: {dst: null}
    expect: hipErrorInvalidValue
  null-src-and-dst:
    args: {src: null, dst: null}
    expect: hipErrorInvalidValue
  spitch-below-width:
    params: {pitch: [7, 0]}
    args: {spitch: pitch}
    expect: hipErrorInvalidPitchValue
  dpitch-below-width:
    params: {pitch: [7, 0]}
    args: {dpitch: pitch}
    expect: hipErrorInvalidPitchValue
  zero-pitches:
    args: {spitch: 0, dpitch: 0}
    expect: hipErrorInvalidPitchValue
  # These two buffers end within a page, so that a runtime that copies one row too many does not fault.
  past-end-of-src:
    given:
      $source: pitched(from, 256, 255)
    args: {src: $source + 248 * $source.pitch}
    expect: hipErrorInvalidValue
    bugs: [amd-2d-copy-bounds-ignore-offset]
  past-end-of-dst:
    params: {to: [device]}
    given:
      $destination: pitched(to, 256, 255)
    args: {dst: $destination + 248 * $destination.pitch}
    expect: hipErrorInvalidValue
    bugs: [amd-2d-copy-bounds-ignore-offset]
  too-high:
    params: {to: [device]}
    args: {height: 257}
    expect: hipErrorInvalidValue
  too-wide:
    args: {width: $destination.pitch + 1}
    expect: hipErrorInvalidPitchValue
  no-such-kind:
    args: {kind: 5}
    expect: hipErrorInvalidMemcpyDirection
  negative-kind:
    args: {kind: -1}
    expect: hipErrorInvalidMemcpyDirection
  height-past-a-counter:
    summary: Its low bits alone would fit.
    params: {to: [device], bits: [16, 32]}
    args: {height: (1 << bits) + 8}
    expect: hipErrorInvalidValue
  each-direction:
    params:
      from: [device, pinned]
      to: [device, pinned]
      fault: {null-src: 0, null-dst: 1, short-spitch: 2, short-dpitch: 3, long-spitch: 4, long-dpitch: 5}
    given:
      too_long: attribute(hipDeviceAttributeMaxPitch) + 1
    args:
      src: null if fault == 0 else $source
      dst: null if fault == 1 else $destination
      spitch: 7 if fault == 2 else too_long if fault == 4 else $source.pitch
      dpitch: 7 if fault == 3 else too_long if fault == 5 else $destination.pitch
    expect: hipErrorInvalidPitchValue if fault == 2 or fault == 3 else hipErrorInvalidValue
