extends: hipStreamCreate.yaml
api: hipStreamCreateWithFlags
summary: Makes a stream that does or does not synchronize with the null stream.
include:
  - makes-a-stream: {blocking: asked == hipStreamDefault}
omit: [upload-waits-for-null-stream, many]

params:
  asked: [hipStreamDefault, hipStreamNonBlocking]

args:
  flags: asked

then:
  - check: hipStreamGetFlags(stream, _) == flags
  - check: hipStreamGetPriority(stream, _) == 0
  - check: hipStreamGetDevice(stream, _) == home
  - delay(stream, 2)
  - launch(stream, host_fill, h, 0x11223344, 64)
  - do: hipMemcpyAsync(d, h, 256, hipMemcpyHostToDevice, stream)
    effect: copy(d, h, 256)

cases:
  on-each-device:
    params: {asked: all}
  captured-like-its-kind:
    params: {asked: all}
  many-at-once:
    params: {asked: all}
  after-others-are-destroyed:
    params: {asked: all}
  non-blocking-ignores-null-stream:
    summary: Its work ends while the null stream is held.
    params: {asked: [hipStreamNonBlocking]}
    given:
      barrier: gate()
    then:
      - hold(null, barrier)
      - do: hipMemsetAsync(d, 7, 256, stream)
        effect: fill(d, 7, 256)
      - hipStreamSynchronize(stream)
      - verify(d)
      - open(barrier)
  null-stream-ignores-non-blocking:
    summary: The null stream's work ends while it is held.
    params: {asked: [hipStreamNonBlocking]}
    given:
      barrier: gate()
      done: hipEventCreate(_)
    then:
      - hold(stream, barrier)
      - do: hipMemsetAsync(d, 7, 256, null)
        effect: fill(d, 7, 256)
      - hipEventRecord(done, null)
      - hipEventSynchronize(done)
      - open(barrier)

negative:
  unknown-flags:
    params: {bits: [2, 3, 0x80000000, UINT_MAX]}
    args: {flags: bits}
    expect: hipErrorInvalidValue
    after:
      - check: untouched(stream)
