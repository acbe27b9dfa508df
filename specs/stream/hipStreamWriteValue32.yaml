api: hipStreamWriteValue32
summary: Stores a 32-bit value in stream order.
include: [every-stream, refuses-destroyed-stream]
tags: [stream]

given:
  bytes: 4
  number: 0x89abcdef
  b: buffer(pinned, 64)
  earlier: buffer(device, 64)
  later: buffer(device, 64)

# The store must come after this copy, and before the one in `then`.
setup:
  - delay(s, 2)
  - do: hipMemcpyAsync(b, earlier, 64, hipMemcpyDefault, s)
    effect: copy(b, earlier, 64)

args:
  stream: s
  ptr: b + 16
  value: number
  flags: 0

effect: fill(ptr, value, 1, bytes)

then:
  - do: hipMemcpyAsync(later, b, 64, hipMemcpyDefault, s)
    effect: copy(later, b, 64)

cases:
  memory:
    params:
      kind: [device, pinned, registered]
      last: [false, true]
    given:
      b: buffer(kind, 64)
    args:
      ptr: (hipHostGetDevicePointer(_, b, 0) if kind == registered else b) + (64 - bytes if last else 0)
    effect: fill(b + (64 - bytes if last else 0), value, 1, bytes)
  extremes:
    params: {ones: [false, true]}
    args:
      value: (1 << 8 * bytes) - 1 if ones else 0
  last-one-wins:
    steps:
      - for: {i: 8}
        steps:
          - call: {value: number - i}
  captured:
    summary: The store happens at the launch.
    requires:
      - nvidia or sim # No release of AMD's up to 7.2.4 captures it.
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    effect: []
    then:
      - let:
          exec: hipGraphInstantiate(_, hipStreamEndCapture(s, _), null, null, 0)
      - hipStreamSynchronize(s)
      - verify(b)
      - do: hipGraphLaunch(exec, s)
        effect: fill(ptr, value, 1, bytes)
  increment-and-decrement:
    steps:
      - call
      - call: {value: 5, flags: hipExtStreamWriteValueIncrement}
        effect: []
      - call: {value: 2, flags: hipExtStreamWriteValueDecrement}
        effect: fill(ptr, number + 3, 1, bytes)

negative:
  null-ptr:
    args: {ptr: null}
    expect: hipErrorInvalidValue
  pageable:
    summary: The device cannot reach memory that was never registered.
    requires: [amd]
    given:
      plain: buffer(pageable, 64)
    args: {ptr: plain}
    expect: hipErrorInvalidValue
  misaligned:
    summary: CUDA needs the word to be aligned. HIP does not say.
    requires: [nvidia]
    args: {ptr: b + bytes / 2}
    expect: hipErrorInvalidValue
  unknown-flags:
    summary: HIP documents that it ignores them.
    args: {flags: 0x100}
    expect: {nvidia: hipErrorInvalidValue, default: hipSuccess}
  invalidated-capture:
    given:
      broken: hipStreamCreate(_)
    before:
      - hipStreamBeginCapture(broken, hipStreamCaptureModeGlobal)
      - do: hipStreamQuery(broken)
        expect: hipErrorStreamCaptureUnsupported
    args: {stream: broken}
    expect: hipErrorStreamCaptureInvalidated
    bugs: [amd-write-value-ignores-invalidated-capture]
