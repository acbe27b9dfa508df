group: linear-copy-node-cases
summary: A node that copies a run of bytes, in each kind of memory and at each size where a runtime changes method.
takes:
  - changes: false  # whether the function changes the node `n` of `g`, and does not add one

cases:
  whole-allocation:
    params:
      from: &memory [device, pageable, pinned, registered, managed, pooled, mapped, seamed]
      to: *memory
      direction: {inferred: false, stated: true}
    # Every kind meets device memory and itself.
    where: from == device or to == device or from == to
    given:
      source: buffer(from, 1001)
      target: buffer(to, 1001)
      from_host: from == pageable or from == pinned or from == registered
      to_host: to == pageable or to == pinned or to == registered
      way: >-
        hipMemcpyDefault if not direction else
        (hipMemcpyHostToHost if to_host else hipMemcpyHostToDevice) if from_host else
        hipMemcpyDeviceToHost if to_host else hipMemcpyDeviceToDevice
      n: hipGraphAddMemcpyNode1D(_, g, null, 0, target, source + 1, 1, way) if $changes else null
    args: {dst: target, src: source, count: 1001, kind: way}

  sizes:
    params:
      from: [device, pageable, pinned]
      to: [device, pageable, pinned]
      length: [16KiB + 1, 128KiB + 3, 4MiB + 7]
    where: from == device or to == device
    given: &long
      source: buffer(from, length + 3)
      target: buffer(to, length + 1)
      n: hipGraphAddMemcpyNode1D(_, g, null, 0, target, source, 1, hipMemcpyDefault) if $changes else null
    args: &run {dst: target + 1, src: source + 3, count: length, kind: hipMemcpyDefault}

  large:
    tags: [large]
    # To save time, only AMD's runtime, where each function and route has code of its own, gets more than one of these.
    requires:
      - not $changes and from == to or amd and not sim
    params:
      from: [device, pageable]
      to: [device, pageable]
      length: [128MiB + 3]
    where: from == device and to == device or from != to and not $changes
    given: *long
    args: *run
  across-devices:
    devices: 2
    params:
      owner: [0, 1]
      access: [false, true]
    given:
      source: on(dev[1 - owner], buffer(device, 1001))
      target: on(dev[owner], buffer(device, 1001))
      n: hipGraphAddMemcpyNode1D(_, g, null, 0, target, source + 1, 1, hipMemcpyDeviceToDevice) if $changes else null
    before:
      - if: access
        steps:
          - hipDeviceEnablePeerAccess(dev[1], 0)
    args: {dst: target, src: source, count: 1001, kind: hipMemcpyDeviceToDevice}
  overlapping:
    summary: What such a node would copy is undefined, so it is never launched.
    params:
      starts: {same: [0, 0], dst-ahead: [4, 0], src-ahead: [0, 4]}
    args:
      dst: b + starts[0]
      src: b + starts[1]
      count: 100
    expect:
      amd and $changes and starts[0] == starts[1]: hipErrorInvalidValue
      default: hipSuccess
    differs: AMD's functions that change a node refuse a copy onto itself. CUDA does not compare the pointers.
    effect: []
    then: []

negative:
  zero-bytes-of-nothing:
    params: {side: {dst: 0, src: 1}}
    args:
      dst: null if side == 0 else b
      src: null if side == 1 else a
      count: 0
    expect: hipErrorInvalidValue
  each-direction:
    params:
      from: [device, pinned]
      to: [device, pinned]
      fault: {null-dst: 0, null-src: 1, past-end-of-dst: 2, past-end-of-src: 3, zero-bytes: 4}
    given:
      source: buffer(from, 1001)
      target: buffer(to, 1001)
      way: >-
        (hipMemcpyHostToHost if to == pinned else hipMemcpyHostToDevice) if from == pinned else
        hipMemcpyDeviceToHost if to == pinned else hipMemcpyDeviceToDevice
      n: hipGraphAddMemcpyNode1D(_, g, null, 0, target, source + 1, 1, way) if $changes else null
      made: -1  # no fault, until `before` names one
    before:
      - let: {made: fault}
    steps:
      - call:
          dst: null if made == 0 else target + (1 if made == 2 else 0)
          src: null if made == 1 else source + (1 if made == 3 else 0)
          count: 0 if made == 4 else 1001
          kind: way
    expect: hipErrorInvalidValue
