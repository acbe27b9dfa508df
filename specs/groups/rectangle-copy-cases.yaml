group: rectangle-copy-cases
summary: Pitches, directions, empty rectangles and bounds for a copy between pitched buffers of 256 by 256 bytes.
# The cases vary the spec's axes `from` and `to` (the kinds of memory), and copy 8 by 8 bytes unless they say otherwise.
takes:
  - source: a       # the buffer that the call reads
  - destination: b  # the buffer that the call writes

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
    given:
      $source: pitched(from, 40, 6)
      $destination: pitched(to, 48, 7)
    args: {width: 37, height: 5, kind: hipMemcpyDefault}
  zero-width:
    args: {width: 0}
  zero-height:
    args: {height: 0}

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
