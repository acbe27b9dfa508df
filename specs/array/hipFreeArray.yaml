api: hipFreeArray
summary: Frees an array.
tags: [array]

params:
  shape:
    rectangle: {height: 4, depth: 0}
    line: {height: 0, depth: 0}
    box: {height: 4, depth: 3}

given:
  a: array(4, 16, shape.height, shape.depth)
  neighbour: array(4, 16, shape.height, shape.depth)

args:
  array: a

cases:
  is-forgotten:
    summary: AMD's runtime knows which arrays are live. On CUDA the use of a freed one is undefined.
    requires: [amd]
    then:
      - do: hipArrayGetDescriptor(_, array)
        expect: hipErrorInvalidHandle
  waits-for-its-reader:
    summary: A copy that was queued from the array still gets its contents.
    given:
      s: hipStreamCreate(_)
      b: pitched(pinned, 64, 4)
    steps:
      - delay(s, 5)
      - do: hipMemcpy2DFromArrayAsync(b, b.pitch, a, 0, 0, 64, 4, hipMemcpyDeviceToHost, s)
        effect: copy3d(b, [0, 0, 0], a, [0, 0, 0], [16, 4, 1])
      - call
      - verify(b)
  other-device-current:
    devices: 2
    before:
      - hipSetDevice(dev[1])

negative:
  null-array:
    args: {array: null}
    expect: {nvidia: hipSuccess, default: hipErrorInvalidValue}
  twice:
    requires: [amd]
    before:
      - hipFreeArray(a)
    expect: hipErrorContextIsDestroyed
  during-capture:
    given:
      s: hipStreamCreate(_)
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    expect: hipErrorStreamCaptureUnsupported
