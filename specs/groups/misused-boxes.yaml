group: misused-boxes
summary: A box with a bad pitch or position is refused in each direction, where a runtime may take another path.
takes:
  - copy           # the argument that describes the copy
  - driver: false  # whether that is a HIP_MEMCPY3D, and not a hipMemcpy3DParms

negative:
  each-direction:
    params:
      from: [device, pinned]
      to: [device, pinned]
      side: {src: 0, dst: 1}
      fault: {short-pitch: 0, long-pitch: 1, right: 2, below: 3, behind: 4}
    given:
      ends:
        - pitched(from, 16, 5, 3)
        - pitched(to, 16, 5, 3)
      on_host: [from == pinned, to == pinned]
      faults: [-1, -1]  # none at the source or the destination, until `before` sets one
      direction_of_box: >-
        (hipMemcpyHostToHost if on_host[1] else hipMemcpyHostToDevice) if on_host[0] else
        hipMemcpyDeviceToHost if on_host[1] else hipMemcpyDeviceToDevice
    before:
      - let:
          faults: each(i, 2, fault if i == side else -1)
    steps:
      - let:
          pitches: >-
            each(i, 2, 15 if faults[i] == 0 else attribute(hipDeviceAttributeMaxPitch) + 1 if faults[i] == 1 else ends[i].pitch)
          at: >-
            each(i, 2, {x: pitches[i] - 15 if faults[i] == 2 else 0, y: 1 if faults[i] == 3 else 0, z: 1 if faults[i] == 4 else 0})
      - call:
          $copy: >-
            {srcMemoryType: hipMemoryTypeHost if on_host[0] else hipMemoryTypeDevice,
              srcHost: ends[0] if on_host[0] else null, srcDevice: null if on_host[0] else ends[0],
              srcPitch: pitches[0], srcHeight: 5, srcXInBytes: at[0].x, srcY: at[0].y, srcZ: at[0].z,
              dstMemoryType: hipMemoryTypeHost if on_host[1] else hipMemoryTypeDevice,
              dstHost: ends[1] if on_host[1] else null, dstDevice: null if on_host[1] else ends[1],
              dstPitch: pitches[1], dstHeight: 5, dstXInBytes: at[1].x, dstY: at[1].y, dstZ: at[1].z,
              WidthInBytes: 16, Height: 5, Depth: 3}
            if $driver else
            {srcPtr: {ptr: ends[0], pitch: pitches[0], xsize: 16, ysize: 5}, srcPos: at[0],
              dstPtr: {ptr: ends[1], pitch: pitches[1], xsize: 16, ysize: 5}, dstPos: at[1],
              extent: {width: 16, height: 5, depth: 3}, kind: direction_of_box}
    expect: hipErrorInvalidPitchValue if fault == 0 and not $driver else hipErrorInvalidValue
