group: bad-symbol-copies-in-capture
summary: A copy to or from a variable checks its arguments even when it is only being captured.
# The cases use the spec's axes `memory` (the buffer's kind) and `variable`. The valid call's offset is above 0.
takes:
  - stream: s  # the name, in `given`, of the stream that the call works in

negative:
  too-long-in-capture:
    tags: [capture]
    before:
      - hipStreamBeginCapture($stream, hipStreamCaptureModeGlobal)
    args: {sizeBytes: variable.size}
    expect: hipErrorInvalidValue
  wrong-direction-in-capture:
    tags: [capture]
    params: {memory: [pinned]}
    before:
      - hipStreamBeginCapture($stream, hipStreamCaptureModeGlobal)
    args: {kind: hipMemcpyHostToHost}
    expect: hipErrorInvalidMemcpyDirection
    bugs: [amd-captured-symbol-copy-kind-unchecked]
