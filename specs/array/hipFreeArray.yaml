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

include:
  - on-each-device
  - from-threads
  - unsafe-during-capture

cases:
  is-forgotten:
    summary: AMD's runtime knows which arrays are live. On CUDA the use of a freed one is undefined.
    requires: [amd]
    then:
      - do: hipArrayGetDescriptor(_, array)
        expect: hipErrorInvalidHandle
  waits-for-its-reader:
    summary: A copy that was queued from the array still gets its contents.
    waive: {races: That the call waits is under test.}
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
  sizes:
    summary: An allocator keeps small blocks for itself, and gives large ones back to the driver.
    params:
      extent:
        rectangle: {width: 1025, height: 1025}
        box: {width: 129, height: 129, depth: 65}
        line: {width: 16000}
        128MiB: {width: 8193, height: 4097}
    given:
      element: {x: 32, f: hipChannelFormatKindUnsigned}
      a: hipMalloc3DArray(_, element, extent, hipArrayDefault)
  with-flags:
    params:
      choice: [hipArraySurfaceLoadStore, hipArrayLayered]
    given:
      element: {x: 8, y: 8, f: hipChannelFormatKindSigned}
      extent: {width: 1024, height: 512, depth: 4}
      a: hipMalloc3DArray(_, element, extent, choice)
  waits-for-its-device:
    summary: It is the array's device that is waited for, whichever is current.
    waive: {races: That the call waits is under test.}
    devices: 2
    params: {owner: [0, 1]}
    given:
      home: dev[owner]
      at_home: hipSetDevice(home)
      s: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
      b: pitched(pinned, 64, 4)
    steps:
      - delay(s, 2)
      - do: hipMemcpy2DFromArrayAsync(b, b.pitch, a, 0, 0, 64, 4, hipMemcpyDeviceToHost, s)
        effect: copy3d(b, [0, 0, 0], a, [0, 0, 0], [16, 4, 1])
      - hipSetDevice(dev[1 - owner])
      - call
      - verify(b)
  many:
    summary: Each call frees one array, and leaves the others as they are.
    given:
      arrays: each(i, 24, array(4, 1 + i, 4))
    steps:
      - for: {i: 20}
        steps:
          - call:
              array: arrays[i * 7 % 24]
    waive: {given-back: So many would take seconds to make again and again.}
  second-thread:
    steps:
      - thread: [call]
  leaves-other-devices-alone:
    summary: Only the memory's own device is waited for.
    devices: 2
    requires: [amd]
    given:
      far: on(dev[1], hipStreamCreate(_))
      barrier: gate()
    steps:
      - on(dev[1], hold(far, barrier))
      - call
      - open(barrier)
  waits-for-streams:
    summary: The work that it waits for does not use the array.
    waive: {races: That the call waits is under test.}
    given:
      witness: buffer(pinned, 64)
    steps:
      - delay(null, 5)
      - launch(null, host_fill, witness, 7, 16)
      - call
      - verify(witness)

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
