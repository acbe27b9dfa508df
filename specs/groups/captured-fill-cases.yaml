group: captured-fill-cases
summary: A captured fill takes other code than a direct one, so each kind of memory, size and fault is met again.
takes:
  - shapes            # the params of `captured-anywhere`
  - empty             # params that leave nothing to set
  - too_large         # changes to the arguments that lead past the buffer's end
  - dst: dst          # the argument that points to the destination
  - refusal_bugs: []  # the known bugs of a refusal during a capture

cases:
  captured-anywhere:
    tags: [capture]
    params: $shapes
    steps: &launched
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
      - call
      - hipGraphLaunch(hipGraphInstantiateWithFlags(_, hipStreamEndCapture(s, _), 0), s)
  captured-and-empty:
    summary: A fill of nothing succeeds, as it does outside a capture.
    tags: [capture]
    params: $empty
    steps: *launched
    bugs: [amd-captured-empty-fill-refused]
  captured-and-empty-changes-nothing:
    summary: Whether or not the runtime takes a fill of nothing, it writes no byte.
    tags: [capture]
    params: $empty
    setup: &capturing
      - hipStreamBeginCapture(s, hipStreamCaptureModeRelaxed)
    expect: [hipSuccess, hipErrorInvalidValue]
    then: []
    waive: {last-error: Some refusals during a capture are known not to be recorded.}

# CUDA does not look at the destination while it captures.
negative:
  captured-null-dst:
    tags: [capture]
    setup: *capturing
    args: {$dst: null}
    effect: []
    then: []
    expect: {nvidia: hipSuccess, default: hipErrorInvalidValue}
    bugs: $refusal_bugs
  captured-past-end:
    tags: [capture]
    setup: *capturing
    args: $too_large
    effect: []
    then: []
    expect: {nvidia: hipSuccess, default: hipErrorInvalidValue}
    bugs: $refusal_bugs
