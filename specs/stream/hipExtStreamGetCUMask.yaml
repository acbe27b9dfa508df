api: hipExtStreamGetCUMask
summary: Gives a bit for each compute unit that a stream may use.
include: [every-stream]
tags: [stream]

given:
  units: attribute(hipDeviceAttributeMultiprocessorCount)
  words: (units + 31) / 32

args:
  stream: s
  cuMaskSize: words
  cuMask: out(each(i, 32, 0))

then:
  - check: each(i, 32, cuMask[i] == (1 << max(0, min(32, units - 32 * i))) - 1)

bugs:
  - id: amd-legacy-stream-queries
    when: queue.legacy

cases:
  room-to-spare:
    args: {cuMaskSize: 32}
  masked-stream:
    given:
      s: hipExtStreamCreateWithCUMask(_, 32, each(i, 32, 0x6 if i == 0 else 0))
    then:
      - check: each(i, 32, cuMask[i] == (0x6 if i == 0 else 0))

negative:
  null-mask:
    args: {cuMask: null}
    expect: hipErrorInvalidValue
  one-word-short:
    args: {cuMaskSize: words - 1}
    expect: hipErrorInvalidValue
    after:
      - check: untouched(cuMask)
