extends: hipStreamCreate.yaml
api: hipStreamCreateWithFlags
summary: Makes a stream that does or does not synchronize with the null stream.
omit: [upload-waits-for-null-stream, many, outlives-its-thread]

params:
  asked: [hipStreamDefault, hipStreamNonBlocking]

args:
  flags: asked

then:
  - check: hipStreamGetFlags(stream, _) == flags
  - check: hipStreamGetPriority(stream, _) == 0
  - check: hipStreamGetDevice(stream, _) == dev[0]
  - delay(stream, 2)
  - launch(stream, host_fill, h, 0x11223344, 64)
  - do: hipMemcpyAsync(d, h, 256, hipMemcpyHostToDevice, stream)
    effect: copy(d, h, 256)

cases:
  non-blocking-ignores-null-stream:
    summary: Its work ends while the null stream is still busy.
    params: {asked: [hipStreamNonBlocking]}
    then:
      - delay(null, 150)
      - hipStreamSynchronize(stream)
      - do: hipStreamQuery(null)
        expect: hipErrorNotReady

negative:
  unknown-flags:
    params: {bits: [2, 3, 0x80000000, UINT_MAX]}
    args: {flags: bits}
    expect: hipErrorInvalidValue
    after:
      - check: untouched(stream)
