group: box-copy-node-cases
summary: A node that copies a box, in each kind of memory and at each size where a runtime changes method.
takes:
  - copy                # the argument, or the path into one, that describes the copy
  - driver: false       # whether that is a HIP_MEMCPY3D, and not a hipMemcpy3DParms
  - changes: false      # whether the function changes the node `n` of `g`, and does not add one
  - at_a_seam: hipErrorInvalidValue  # how it fails by `amd-box-copy-node-ends-at-seam`
  - answer: hipSuccess  # what it answers for more than one row

cases:
  whole-row:
    summary: One row is all of both allocations.
    params:
      from: &memory [device, pageable, pinned, registered, managed, pooled, mapped, seamed]
      to: *memory
      layout:
        row: {width: 1001, pitch: 1001, height: 1, depth: 1}
    where: from == device or to == device
    given: &boxes
      source: buffer(from, layout.pitch * layout.height * layout.depth)
      target: buffer(to, source.size)
      extent: {width: layout.width, height: layout.height, depth: layout.depth}
      way: hipMemcpyDefault
      as_runtime: &runtime
        srcPtr: {ptr: source, pitch: layout.pitch, xsize: layout.width, ysize: layout.height}
        dstPtr: {ptr: target, pitch: layout.pitch, xsize: layout.width, ysize: layout.height}
        extent: extent
        kind: way
      from_host: from == pageable or from == pinned or from == registered
      to_host: to == pageable or to == pinned or to == registered
      as_driver: &driver
        srcMemoryType: hipMemoryTypeHost if from_host else hipMemoryTypeDevice
        srcHost: source if from_host else null
        srcDevice: null if from_host else source
        srcPitch: layout.pitch
        srcHeight: layout.height
        dstMemoryType: hipMemoryTypeHost if to_host else hipMemoryTypeDevice
        dstHost: target if to_host else null
        dstDevice: null if to_host else target
        dstPitch: layout.pitch
        dstHeight: layout.height
        WidthInBytes: layout.width
        Height: layout.height
        Depth: layout.depth
      # The node that is changed copies only the first byte.
      as_runtime_at_first:
        <<: *runtime
        extent: {width: 1, height: 1, depth: 1}
      as_driver_at_first:
        <<: *driver
        WidthInBytes: 1
        Height: 1
        Depth: 1
      n: >-
        null if not $changes else
        hipGraphAddMemcpyNode(_, g, null, 0, as_runtime_at_first) if not $driver else
        hipDrvGraphAddMemcpyNode(_, g, null, 0, as_driver_at_first, hipCtxGetCurrent(_))
    args: &box
      $copy: as_driver if $driver else as_runtime
    bugs: &seam
      - id: amd-box-copy-node-ends-at-seam
        when: from == seamed or to == seamed
        fails: $at_a_seam

  long-row:
    params:
      from: [device, pageable]
      to: [device, pageable]
      layout:
        1MiB: {width: 1MiB + 7, pitch: 1MiB + 7, height: 1, depth: 1}
    where: from == device or to == device
    given: *boxes
    args: *box

  whole-box:
    summary: The last row ends where both allocations do.
    params:
      from: *memory
      to: *memory
      layout:
        packed: {width: 61, pitch: 61, height: 5, depth: 3}
    where: from == device or to == device
    given: *boxes
    args: *box
    expect: $answer
    bugs: *seam

  large-box:
    params:
      from: [device, pinned]
      to: [device, pinned]
      layout:
        wide: {width: 128KiB + 3, pitch: 128KiB + 4, height: 3, depth: 2}
        tall: {width: 3, pitch: 4, height: 65539, depth: 1}
        deep: {width: 4, pitch: 4, height: 1, depth: 65539}
    where: from == device and to == device or from != to and layout.height == 3
    given: *boxes
    args: *box
    expect: $answer

  large-copy:
    tags: [large]
    # To save time, only AMD's runtime, where each function has checks of its own, changes a node to this size.
    requires:
      - not $changes or amd and not sim
    params:
      from: [device]
      to: [device]
      layout:
        128MiB: {width: 32MiB + 3, pitch: 32MiB + 4, height: 2, depth: 2}
    given: *boxes
    args: *box
  each-stated-direction:
    params:
      from: [device, pinned]
      to: [device, pinned]
      layout:
        row: {width: 1001, pitch: 1001, height: 1, depth: 1}
    given:
      <<: *boxes
      way: >-
        (hipMemcpyHostToHost if to_host else hipMemcpyHostToDevice) if from_host else
        hipMemcpyDeviceToHost if to_host else hipMemcpyDeviceToDevice
    args: *box
  across-devices:
    devices: 2
    params:
      from: [device]
      to: [device]
      layout:
        box: {width: 61, pitch: 64, height: 5, depth: 3}
      owner: [0, 1]
      access: [false, true]
    given:
      <<: *boxes
      source: on(dev[1 - owner], buffer(from, layout.pitch * layout.height * layout.depth))
      target: on(dev[owner], buffer(to, source.size))
    before:
      - if: access
        steps:
          - hipDeviceEnablePeerAccess(dev[1], 0)
    args: *box
    expect: $answer
