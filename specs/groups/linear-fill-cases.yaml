group: linear-fill-cases
summary: Alignments, empty runs and bounds for a fill of one run of elements.
# The cases vary the spec's axes `to` (the kind of memory) and `elements` (the length of the run).
takes:
  - dst: dst        # the argument that points to the destination
  - count: count    # the argument that counts the elements
  - element: 1      # the bytes in one element
  - destination: b  # the buffer that the call writes
  - spare: spare    # the elements that the buffer has beyond the run, at least 16

bugs:
  - id: amd-fill-ends-at-seam
    when: to == seamed and elements > 1

cases:
  unaligned:
    summary: Runtimes set the aligned middle in wide words, and the two ends apart from it.
    params:
      start: [1, 2, 7, 16]
      elements: [3, 16, 1021]
    args: {$dst: $destination + start * $element}
  up-to-last-byte:
    params: {to: all}
    args: {$dst: $destination + $spare * $element}
    bugs:
      - id: amd-fill-ends-at-seam
        when: to == seamed
  zero-count:
    params: {elements: [0]}
  zero-count-at-null:
    params: {elements: [0]}
    args: {$dst: null}
  on-another-device:
    devices: 2
    given:
      $destination: on(dev[1], buffer(to, (elements + $spare) * $element))
    before:
      - hipDeviceEnablePeerAccess(dev[1], 0)
  whole-allocation:
    params:
      to: all
      elements: [1001, 3]
    given: {$spare: 0}
    bugs:
      - id: amd-fill-ends-at-seam
        when: to == seamed
  from-inside:
    summary: In seamed memory, one run crosses the seam and the other starts beyond it.
    params:
      to: all
      start: [1, 701]
    args:
      $dst: $destination + start * $element
      $count: elements - start
    bugs:
      - id: amd-fill-ends-at-seam
        when: to == seamed and start == 1
  short-runs:
    summary: Each length up to a wide word and beyond, from each place in one.
    given:
      $destination: buffer(to, 8 * 19 * 32 * $element)
    steps:
      - for: {i: 8 * 19}
        steps:
          - call:
              $dst: $destination + (32 * i + i % 8) * $element
              $count: 1 + i / 8
  repeated:
    summary: Each run is shorter than the one before, so that each leaves its value somewhere.
    params: {to: [device, pinned]}
    steps:
      - for: {round: 20}
        steps:
          - call: {value: round + 1, $count: elements - 40 * round}
  sizes:
    params:
      to: all
      bytes: [256KiB, 4MiB]
    where: to == device or (to == pinned or to == managed or to == seamed) and bytes > 1MiB
    given:
      $destination: buffer(to, bytes + 8 * $element)
    args:
      $dst: $destination + $element
      $count: bytes / $element + 3
    bugs:
      - id: amd-fill-ends-at-seam
        when: to == seamed
  large:
    summary: The bytes around each multiple of 8 MiB are compared.
    tags: [large]
    given:
      block: hipMalloc(_, 128MiB + 4KiB)
      samples: each(i, 16, track(device, block + max(i * 8MiB - 4KiB, 0), 8KiB))
      $destination: track(device, block + 128MiB - 4KiB, 8KiB)
    args:
      $dst: block
      $count: 128MiB / $element + 3
    effect:
      - each(i, 16, fill(samples[i], value, 8KiB / $element, $element))
      - fill($destination, value, 4KiB / $element + 3, $element)
    waive: {no-blocking: A second pass would be slow on the simulator.}
  zero-count-at-the-end:
    params: {elements: [0]}
    args: {$dst: $destination + $destination.size}
  zero-count-in-any-memory:
    params:
      to: every-memory
      elements: [0]
  zero-count-in-freed-memory:
    params: {elements: [0]}
    before:
      - hipFree($destination)
    then: []
  far-inside:
    summary: The offset needs more than 32 bits. Cut short, it would lead to the allocation's start.
    tags: [huge]
    given:
      block: hipMalloc(_, 4GiB + 8KiB)
      start: track(device, block, 8KiB)
      $destination: track(device, block + 4GiB, 8KiB)
  feeds-a-kernel:
    requires: [kernels]
    params: {to: [device]}
    given:
      squares: buffer(device, $destination.size)
    then:
      - launch(s, square, squares, $destination, $destination.size)

negative:
  past-end:
    params: {to: [device, pinned, registered, managed]}
    args: {$count: elements + $spare + 1}
    expect: hipErrorInvalidValue
  past-end-from-inside:
    # The step moves the start, so that the control starts there too and ends on the buffer's last byte.
    steps:
      - call: {$dst: $destination + $spare * $element}
    args: {$count: elements + 1}
    expect: hipErrorInvalidValue
  count-too-large:
    summary: Cut to 32 bits, the count would fit.
    args: {$count: (1 << 32) + 8}
    expect: hipErrorInvalidValue
  end-wraps:
    summary: Added to the address, the count would fit. CUDA takes it, as `hipMemsetD32/size-overflows` shows.
    requires: [amd]
    args:
      $dst: $destination + 8
      $count: SIZE_MAX / $element
    expect: hipErrorInvalidValue
  past-the-mapping:
    summary: A mapping is whole granules long, so it may go on after the buffer.
    params: {to: [mapped]}
    args:
      $count: hipMemGetAddressRange(_, _, $destination).psize / $element + 1
    expect: hipErrorInvalidValue
