group: peer-box-copy-cases
summary: Positions, buffers, stream order and bounds for the copy that a hipMemcpy3DPeerParms named `p` describes.
# The cases vary the spec's axis `gpus`, the number of devices. The copy goes from the first of them to the last.
takes:
  - source: a       # the array that the call reads, of 16 by 16 by 4 bytes
  - destination: b  # the array that the call writes, of the same size
  - stream: s       # the name, in `given`, of the stream that the call works in

cases:
  inner-box:
    params: {gpus: all}
    args:
      p.srcPos: {x: 3, y: 2, z: 1}
      p.dstPos: {x: 8, y: 0, z: 2}
      p.extent: {width: 5, height: 7, depth: 2}
  between-buffers:
    params: {gpus: all}
    given: &buffers
      $source: pitched(device, 16, 5, 3)
      $destination: on(dev[gpus - 1], pitched(device, 24, 6, 4))
    args:
      p:
        srcPtr: $source
        srcPos: {x: 5, y: 2, z: 1}
        srcDevice: dev[0]
        dstPtr: $destination
        dstPos: {x: 13, y: 3, z: 2}
        dstDevice: dev[gpus - 1]
        extent: {width: 11, height: 3, depth: 2}
    bugs: [amd-pitched-memory-has-one-slice]
  from-first-slice:
    params: {gpus: all}
    given: *buffers
    args:
      p:
        srcPtr: $source
        srcPos: {x: 5, y: 2}
        srcDevice: dev[0]
        dstPtr: $destination
        dstPos: {x: 13, y: 3}
        dstDevice: dev[gpus - 1]
        extent: {width: 11, height: 3, depth: 2}
    # HIP 7.2.4 copies in the wrong stream, which non-blocking-stream shows. Comparing the bytes after a wait for
    # this stream alone would be a race, so they are compared only when the case ends.
    then: []
  wide-elements:
    summary: Positions and widths count elements.
    params: {gpus: all, element: [4, 16]}
    given:
      $source: array(element, 16, 16, 4)
      $destination: on(dev[gpus - 1], array(element, 16, 16, 4))
    args:
      p.srcPos: {x: 11, y: 9, z: 2}
      p.dstPos: {x: 3, y: 5, z: 1}
      p.extent: {width: 5, height: 7, depth: 2}
  every-memory:
    params:
      gpus: all
      from: &device-memory [device, pooled, mapped, seamed]
      to: *device-memory
      layout: copy-layouts
    where: from == device or to == device
    given:
      origin: {width: layout.src.x + layout.width, height: layout.src.y + layout.height}
      target: {width: layout.dst.x + layout.width, height: layout.dst.y + layout.height}
      target_bytes: target.width * target.height * (layout.dst.z + layout.depth)
      $source: buffer(from, layout.offset + origin.width * origin.height * (layout.src.z + layout.depth))
      $destination: on(dev[gpus - 1], buffer(to, layout.offset + target_bytes))
    args:
      p:
        srcPtr: {ptr: $source + layout.offset, pitch: origin.width, xsize: origin.width, ysize: origin.height}
        srcPos: layout.src
        srcDevice: dev[0]
        dstPtr: {ptr: $destination + layout.offset, pitch: target.width, xsize: target.width, ysize: target.height}
        dstPos: layout.dst
        dstDevice: dev[gpus - 1]
        extent: {width: layout.width, height: layout.height, depth: layout.depth}
    then: []
  sizes: &sized
    requires:
      - amd and not sim  # these sizes come from its source
    params: {gpus: all, size: box-sizes}
    given:
      origin: {width: size.width + size.gap, height: size.height + size.gap}
      target: {width: size.width + 2 * size.gap, height: size.height + 2 * size.gap}
      $source: buffer(device, origin.width * origin.height * size.depth)
      $destination: on(dev[gpus - 1], buffer(device, target.width * target.height * size.depth))
    args:
      p:
        srcPtr: {ptr: $source, pitch: origin.width, xsize: origin.width, ysize: origin.height}
        srcDevice: dev[0]
        dstPtr: {ptr: $destination, pitch: target.width, xsize: target.width, ysize: target.height}
        dstDevice: dev[gpus - 1]
        extent: {width: size.width, height: size.height, depth: size.depth}
    then: []
  largest:
    <<: *sized
    tags: [large]
    requires: [amd and not sim]
    params:
      size:
        over-128MiB: {width: 2049, height: 257, depth: 255, gap: 1}
  another-device-current:
    params: {gpus: [2]}
    before:
      - hipSetDevice(dev[1])
    then: []
  again-and-again:
    params: {gpus: all}
    steps:
      - for: {round: 16}
        steps:
          - call:
              p.srcPos.y: round
              p.dstPos.y: 15 - round
              p.extent.height: 1
  empty-between-nulls:
    params: &empty
      box:
        no-width: {width: 0, height: 16, depth: 4}
        no-height: {width: 16, height: 0, depth: 4}
        no-depth: {width: 16, height: 16, depth: 0}
    args: {p.extent: box, p.srcArray: null, p.dstArray: null}
    expect: {nvidia: hipSuccess, default: hipErrorInvalidValue}
  empty-on-no-device:
    params: *empty
    args: {p.extent: box, p.dstDevice: -1}
    expect: hipErrorInvalidDevice
  empty:
    params: *empty
    args: {p.extent: box}

  after-earlier-work: &ordered
    summary: The copy waits for an earlier copy that fills its source.
    params: {gpus: all}
    given: &refill
      hold: 2
      origin: pitched(device, 16, 16, 4)
      refill:
        srcPtr: origin
        dstArray: $source
        extent: {width: 16, height: 16, depth: 4}
        kind: hipMemcpyDeviceToDevice
    before:
      - delay($stream, hold)
      - do: hipMemcpy3DAsync(refill, $stream)
        effect: copy3d($source, [0, 0, 0], origin, [0, 0, 0], refill.extent)
  non-blocking-stream:
    <<: *ordered
    given:
      <<: *refill
      $stream: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
      # Long enough for the bug below to show on a loaded machine.
      hold: 300 if amd and not sim else 2
    bugs: [amd-3d-peer-copy-ignores-stream]

negative:
  null-description:
    params: {gpus: all}
    args: {p: null}
    expect: hipErrorInvalidValue
  null-src:
    params: {gpus: all}
    args: {p.srcArray: null}
    expect: hipErrorInvalidValue
  null-dst:
    params: {gpus: all}
    args: {p.dstArray: null}
    expect: hipErrorInvalidValue
  no-such-src-device:
    params:
      gpus: all
      id: {negative: -1, count: device_count, above-count: device_count + 1}
    args: {p.srcDevice: id}
    expect: hipErrorInvalidDevice
  no-such-dst-device:
    params:
      gpus: all
      id: {negative: -1, count: device_count, above-count: device_count + 1}
    args: {p.dstDevice: id}
    expect: hipErrorInvalidDevice
  box-outside-arrays:
    params:
      gpus: all
      box:
        too-wide: {width: 17, height: 16, depth: 4}
        too-high: {width: 16, height: 17, depth: 4}
        too-deep: {width: 16, height: 16, depth: 5}
        huge: {width: INT_MAX, height: INT_MAX, depth: INT_MAX}
    args: {p.extent: box}
    expect: hipErrorInvalidValue
  box-moved-outside-src:
    params:
      at: {right: {x: 1}, down: {y: 1}, back: {z: 1}}
    args: {p.srcPos: at}
    expect: hipErrorInvalidValue
  box-moved-outside-dst:
    params:
      at: {right: {x: 1}, down: {y: 1}, back: {z: 1}}
    args: {p.dstPos: at}
    expect: hipErrorInvalidValue
  two-srcs:
    given:
      other: pitched(device, 16, 16, 4)
    args: {p.srcPtr: other}
    expect: hipErrorInvalidValue
  two-dsts:
    given:
      other: pitched(device, 16, 16, 4)
    args: {p.dstPtr: other}
    expect: hipErrorInvalidValue
  pitch-below-width:
    params:
      pitches:
        src: {src: 15, dst: 16}
        dst: {src: 16, dst: 15}
    given:
      one: buffer(device, 1024)
      other: buffer(device, 1024)
    args:
      p.srcArray: null
      p.srcPtr: {ptr: one, pitch: pitches.src, xsize: 16, ysize: 16}
      p.dstArray: null
      p.dstPtr: {ptr: other, pitch: pitches.dst, xsize: 16, ysize: 16}
    expect: hipErrorInvalidPitchValue
