# However a case ends, its bytes are compared. The effect is wrong on purpose where `claimed` is not 7.
api: hipMemset
params: {claimed: [7, 9]}
given:
  b: buffer(device, 4KiB)
  other: buffer(device, 64)
args: {dst: b, value: 7, sizeBytes: 100}
effect: fill(dst, claimed, sizeBytes)
#=> valid/claimed=7 is passed
#=> valid/claimed=9 is failed by data: inside what the call should write

#=> skipped-midway/claimed=7 is skipped
#=> skipped-midway/claimed=9 is failed by data: `b` | it would have been skipped
#=> freed/claimed=7 is passed
#=> freed/claimed=9 is failed by data: `b`
#=> freed-at-once/claimed=7 is passed
#=> freed-at-once/claimed=9 is failed by data: `b`
#=> freed-in-a-stream/claimed=7 is passed
#=> freed-in-a-stream/claimed=9 is failed by data: `b`
#=> freed-on-a-thread/claimed=7 is passed
#=> freed-on-a-thread/claimed=9 is failed by data: `b`
#=> reset/claimed=7 is passed
#=> reset/claimed=9 is failed by data: `b`
#=> skipped-before-more-work/claimed=7 is skipped
#=> skipped-before-more-work/claimed=9 is failed by data: `b`
#=> an-undefined-call-follows/claimed=7 is observed
#=> an-undefined-call-follows/claimed=9 is failed by data: `b`
cases:
  skipped-midway:
    params: {claimed: all}
    after:
      - do: hipSetDevice(99)
        skip_on: hipErrorInvalidDevice
  skipped-before-more-work:
    params: {claimed: all}
    after:
      - do: hipSetDevice(99)
        skip_on: hipErrorInvalidDevice
      - hipMemset(b, 0, b.size)
      - effect: fill(b, 0, b.size)
  a-skip-between-work-and-its-effect-is-no-false-alarm:  #=> skipped
    after:
      - hipMemset(other, 1, 32)
      - do: hipSetDevice(99)
        skip_on: hipErrorInvalidDevice
      - hipMemset(other + 32, 1, 32)
      - effect: fill(other, 1, 64)
  freed:
    params: {claimed: all}
    after:
      - hipDeviceSynchronize()
      - hipFree(b)
  freed-at-once:
    params: {claimed: all}
    after:
      - hipFree(b)
  freed-in-a-stream:
    params: {claimed: all}
    after:
      - hipFreeAsync(b, null)
  freed-on-a-thread:
    params: {claimed: all}
    after:
      - thread:
          - hipFree(b)
  reset:
    params: {claimed: all}
    after:
      - hipDeviceReset()
  an-undefined-call-follows:
    params: {claimed: all}
    after:
      - do: hipSetDevice(99)
        expect: any
  wrong-before-the-undefined-call:  #=> failed by data: `other`
    before:
      - hipMemset(other, 9, 8)
    expect: any
  what-the-undefined-call-writes-is-not-judged:  #=> observed
    effect: []
    expect: any
  a-stray-write-before-a-skip:  #=> failed by data: `other` | outside
    before:
      - hipMemset(other, 9, 8)
      - do: hipSetDevice(99)
        skip_on: hipErrorInvalidDevice
  a-skip-before-a-graph-is-launched-is-no-false-alarm:  #=> skipped
    given:
      s: hipStreamCreate(_)
    steps:
      - hipStreamBeginCapture(s, hipStreamCaptureModeRelaxed)
      - do: hipMemsetAsync(b, 1, 64, s)
        effect: fill(b, 1, 64)
      - let:
          graph: hipStreamEndCapture(s, _)
      - do: hipSetDevice(99)
        skip_on: hipErrorInvalidDevice
      - hipGraphLaunch(hipGraphInstantiate(_, graph, null, null, 0), s)
  the-earlier-step-that-should-have-written-is-named:  #=> failed by data: inside what the earlier hipMemsetAsync should write
    setup:
      - do: hipMemsetAsync(other, 1, 64, null)
        effect: fill(other, 2, 64)
  never-called:  #=> skipped: hipMemset was never called
    steps:
      - if: false
        steps: [call]
