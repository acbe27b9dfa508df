api: hipExtStreamCreateWithCUMask
summary: Makes a blocking stream whose kernels use only some of the compute units.
include:
  - on-each-device
  - makes-a-stream
  - harmless-during-capture
  - waits-for-no-stream: {stream: hipStreamLegacy}
omit: [from-another-device]
tags: [stream]

params:
  units: [0x1, 0x5, 0xc]

given:
  words: (attribute(hipDeviceAttributeMultiprocessorCount) + 31) / 32
  h: buffer(pinned, 256)
  d: buffer(device, 256)

args:
  stream: _
  cuMaskSize: 1
  cuMask: [units]

then:
  - check: hipExtStreamGetCUMask(stream, 32, out(each(i, 32, 0)))[0] == units
  - check: hipStreamGetFlags(stream, _) == hipStreamDefault
  - check: hipStreamGetPriority(stream, _) == 0
  - check: hipStreamGetDevice(stream, _) == home
  - delay(stream, 2)
  - launch(stream, host_fill, h, 0x11223344, 64)
  - do: hipMemcpyAsync(d, h, 256, hipMemcpyHostToDevice, stream)
    effect: copy(d, h, 256)

cases:
  longer-than-the-device:
    summary: Words beyond the last compute unit are ignored.
    args:
      cuMaskSize: 32
      cuMask: each(i, 32, units if i == 0 else 0 if i < words else UINT_MAX)
  no-units:
    summary: An empty mask stands for all of them.
    args: {cuMask: [0]}
    then:
      - check: hipExtStreamGetCUMask(stream, 32, out(each(i, 32, 0)))[0] & 0xf == 0xf
  runs-kernels:
    requires: [kernels]
    then:
      - launch(stream, fill, d, 0x11223344, 64)
  every-word:
    summary: Each word of the mask counts, up to the last compute unit.
    given:
      count: attribute(hipDeviceAttributeMultiprocessorCount)
      wanted: each(i, 32, (0x8421a5c3 + 2 * i) & ((1 << max(0, min(32, count - 32 * i))) - 1))
    args: {cuMaskSize: words, cuMask: wanted}
    then:
      - let:
          got: hipExtStreamGetCUMask(stream, 32, out(each(i, 32, 0)))
      - check: each(i, 32, got[i] == wanted[i])
  waits-for-null-stream:
    then:
      - delay(null, 3)
      - do: hipMemsetAsync(d, 7, 256, null)
        effect: fill(d, 7, 256)
      - do: hipMemcpyAsync(h, d, 256, hipMemcpyDeviceToHost, stream)
        effect: copy(h, d, 256)
  is-a-stream-like-any:
    given:
      note: buffer(pinned, 4)
      work: stream_callback(note, 7, 1)
    then:
      - check: hipStreamGetFlags(stream, _) == hipStreamDefault and hipStreamGetPriority(stream, _) == 0
      - do: hipStreamAddCallback(stream, work.function, work.data, 0)
        effect: fill(note, 7, 1, 4)
      - hipStreamSynchronize(stream)
      - verify(note)

negative:
  null-stream:
    args: {stream: null}
    expect: hipErrorInvalidHandle
  zero-size:
    args: {cuMaskSize: 0}
    expect: hipErrorInvalidValue
  null-mask:
    args: {cuMask: null}
    expect: hipErrorInvalidValue
