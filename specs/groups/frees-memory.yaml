group: frees-memory
summary: What holds for a function that frees the buffer `a`, which it takes as `ptr`.

cases:
  null-ptr:
    args: {ptr: null}
    then: []
  waits-for-streams:
    summary: Work in any stream of the device has ended when the call returns.
    waive: {races: That the call waits is under test.}
    params:
      stream_flags: [hipStreamDefault, hipStreamNonBlocking]
    given:
      s: hipStreamCreateWithFlags(_, stream_flags)
      witness: buffer(pinned, 64)
    steps:
      - delay(s, 5)
      - launch(s, host_fill, witness, 7, 16)
      - call
      - verify(witness)
  second-thread:
    steps:
      - thread: [call]
  other-device-current:
    devices: 2
    before:
      - hipSetDevice(dev[1])
  during-relaxed-capture:
    given:
      s: hipStreamCreate(_)
    steps:
      - hipStreamBeginCapture(s, hipStreamCaptureModeRelaxed)
      - call
      - hipStreamEndCapture(s, _)
  sizes:
    summary: An allocator keeps small blocks for itself, and gives large ones back to the driver.
    params:
      memory: all
      bytes: [4MiB + 1]
    given: {neighbour: null}
  waits-for-its-reader:
    summary: A copy that was queued from the memory still gets its contents. The spec gives it the stream `s`.
    waive: {races: That the call waits is under test.}
    given:
      witness: buffer(pinned, bytes)
    steps: &read-late
      - delay(s, 2)
      - do: hipMemcpyAsync(witness, a, bytes, hipMemcpyDefault, s)
        effect: copy(witness, a, bytes)
      - hipSetDevice(dev[len(dev) - 1])
      - call
      - verify(witness)
  waits-for-its-device:
    summary: It is the memory's device that is waited for, and not the current one.
    waive: {races: That the call waits is under test.}
    devices: 2
    given:
      s: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
      witness: buffer(pinned, bytes)
    steps: *read-late
  many:
    summary: Each call frees one block, and leaves the others as they are.
    params: {memory: all}
    given:
      blocks: each(i, 24, buffer(memory, 100 + 500 * i))
    steps:
      - for: {i: 20}
        steps:
          - call:
              ptr: blocks[i * 7 % 24]
          - do: hipMemGetAddressRange(_, _, ptr)
            expect: hipErrorNotFound
    waive: {given-back: So many would take seconds to make again and again.}

negative:
  inside-allocation:
    args: {ptr: a + 256}
    expect: hipErrorInvalidValue
    bugs: [amd-free-takes-inner-address]
  pageable:
    given:
      other: buffer(pageable, 64)
    args: {ptr: other}
    expect: hipErrorInvalidValue
  during-capture:
    given:
      s: hipStreamCreate(_)
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    expect: hipErrorStreamCaptureUnsupported
  registered:
    given:
      other: buffer(registered, 4KiB)
    args: {ptr: other}
    expect: hipErrorInvalidValue
  null-ptr-during-capture:
    given:
      s: hipStreamCreate(_)
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    args: {ptr: null}
    expect: hipErrorStreamCaptureUnsupported
