group: allocates-an-array
summary: What holds for the runtime's functions that make an `array` from a channel description `desc`.

negative:
  null-array:
    args: {array: null}
    expect: hipErrorInvalidValue
  null-desc:
    args: {desc: null}
    expect: hipErrorInvalidValue
  bad-channels:
    params:
      bad:
        none: {f: hipChannelFormatKindUnsigned}
        three: {x: 8, y: 8, z: 8, f: hipChannelFormatKindUnsigned}
        unequal: {x: 8, y: 16, f: hipChannelFormatKindUnsigned}
        gap: {x: 8, z: 8, f: hipChannelFormatKindUnsigned}
        odd-bits: {x: 12, f: hipChannelFormatKindUnsigned}
        8-bit-float: {x: 8, f: hipChannelFormatKindFloat}
        unknown-kind: {x: 8, f: 0xBAD}
        no-kind: {x: 8, f: hipChannelFormatKindNone}
    args: {desc: bad}
    expect: {nvidia: hipErrorInvalidChannelDescriptor, default: hipErrorInvalidValue}
  during-capture:
    given:
      s: hipStreamCreate(_)
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    expect: hipErrorStreamCaptureUnsupported
  unknown-flag:
    args: {flags: 0x1000}
    expect: hipErrorInvalidValue
    bugs: [amd-array-flags-unchecked]
