group: linear-fill-cases
summary: Alignments, empty runs and bounds for a fill of one run of elements.
# The cases vary the spec's axes `to` (the kind of memory) and `elements` (the length of the run).
takes:
  - dst: dst        # the argument that points to the destination
  - count: count    # the argument that counts the elements
  - element: 1      # the bytes in one element
  - destination: b  # the buffer that the call writes
  - spare: spare    # the elements that the buffer has beyond the run, at least 16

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
  zero-count:
    params: {elements: [0]}
  zero-count-at-null:
    params: {elements: [0]}
    args: {$dst: null}
  on-another-device:
    devices: 2
    requires: [peers]
    given:
      $destination: on(dev[1], buffer(to, (elements + $spare) * $element))
    before:
      - hipDeviceEnablePeerAccess(dev[1], 0)

negative:
  past-end:
    params: {to: all}
    args: {$count: elements + $spare + 1}
    expect: hipErrorInvalidValue
  past-end-from-inside:
    # The step moves the start, so that the control starts there too and ends on the buffer's last byte.
    steps:
      - call: {$dst: $destination + $spare * $element}
    args: {$count: elements + 1}
    expect: hipErrorInvalidValue
