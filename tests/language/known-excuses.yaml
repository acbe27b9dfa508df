# A listed failure excuses only what it could have touched. A copy of three rows spoils the stream's release.
#: faulty crash-in-clean-up,wrong-code,write-then-refuse,crash-on-null
extends: base/rows.yaml  #=> passed

cases:
  a-crash-in-clean-up-names-its-call:  #=> crashed: in clean-up | hipStreamDestroy
    args: {height: 3}
  a-listed-crash-is-not-one-in-clean-up:  #=> crashed: it would be `fails: crash in clean-up`
    args: {height: 3}
    known: &crash
      amd: {fails: crash, why: It crashes.}
  a-crash-in-clean-up-can-be-listed:  #=> known by crash
    args: {height: 3}
    known:
      amd: {fails: crash in clean-up, why: The stream is spoiled.}
  listed-bytes-excuse-no-crash-in-clean-up:  #=> crashed
    args: {height: 3}
    effect: []
    known: &data
      amd: {fails: data, why: Wrong bytes.}
  a-listed-code-excuses-no-wrong-bytes:  #=> failed by data: also: hipSetDevice returned hipErrorInvalidDevice
    effect: []
    after:
      - hipSetDevice(99)
    known: &code
      amd: {fails: hipErrorInvalidDevice, why: Refused.}
  a-listed-code-with-the-right-bytes:  #=> known by code
    after:
      - hipSetDevice(99)
    known: *code
  a-listed-crash-excuses-no-bytes-that-were-wrong-before:  #=> failed by data
    effect: []
    after:
      - hipMemcpy2DAsync(b, b.pitch, null, a.pitch, 1, 3, hipMemcpyDefault, s)
    known: *crash
  a-listed-crash-with-the-right-bytes:  #=> known by crash
    after:
      - hipMemcpy2DAsync(b, b.pitch, null, a.pitch, 1, 3, hipMemcpyDefault, s)
    known: *crash
  listed-bytes-are-those-that-the-call-could-reach:  #=> failed by data: it would be `fails: data in other`
    given:
      other: buffer(device, 64)
    effect: []
    after:
      - hipMemcpy2DAsync(other, 8, a, a.pitch, 8, 1, hipMemcpyDefault, s)
    known: *data
  another-buffer-can-be-listed:  #=> known by data
    given:
      other: buffer(device, 64)
    after:
      - hipMemcpy2DAsync(other, 8, a, a.pitch, 8, 1, hipMemcpyDefault, s)
    known:
      amd: {fails: data in other, why: A stray write.}

negative:
  a-listed-refusal-that-also-writes:  #=> failed by data
    args: {dpitch: 63}
    expect: hipErrorInvalidPitchValue
    known:
      amd: {fails: hipErrorInvalidValue, why: Another code.}
  both-listed:  #=> known by code
    args: {dpitch: 63}
    expect: hipErrorInvalidPitchValue
    known:
      amd: {fails: [hipErrorInvalidValue, data], why: Another code after a write.}
