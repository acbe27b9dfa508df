#: faulty crash,wrong-code,accept-null
extends: base/rows.yaml
params: {bug: [true, false]}
known:
  bug: {fails: data, why: Listed for the valid cases.}
#=> valid/from=device,to=device,bug=true is fixed: Listed for the valid cases.
#=> valid/from=device,to=device,bug=false is passed

cases:
  the-specs-entry-is-not-for-named-cases:  #=> failed by data
    effect: []
  crash:  #=> known by crash: It crashes.
    args: {height: 3}
    known: &crash
      amd and not since(7, 0): {fails: crash, why: It crashes.}
  data:  #=> known by data
    effect: []
    known: &data
      amd: {fails: data, why: Wrong bytes.}
  data-seen-by-verify:  #=> known by data
    steps:
      - call
      - verify(b)
    known: *data
  check:  #=> known by check
    after:
      - check: height == 5
    known: &check
      amd: {fails: check, why: Wrong answer.}
  a-code-of-any-step:  #=> known by code
    before:
      - hipSetDevice(7)
    known: &code
      amd: {fails: hipErrorInvalidDevice, why: Refused.}
  a-pass-is-fixed:  #=> fixed: It crashes.
    known: *crash
  a-false-condition:  #=> crashed
    args: {height: 3}
    known:
      nvidia: {fails: crash, why: Elsewhere.}
  a-false-condition-fixes-nothing:  #=> passed
    known:
      since(7, 0): {fails: crash, why: Later.}
  another-kind-of-failure:  #=> failed by data
    effect: []
    known: *crash
  a-crash-in-place-of-data:  #=> crashed
    args: {height: 3}
    known: *data
  another-code:  #=> failed by code
    args: {dst: null}
    known: *code
  a-later-listed-failure-excuses-no-earlier-one:  #=> failed by check
    effect: []
    after:
      - check: height == 5
    known: *data
  a-listed-check-excuses-no-wrong-bytes:  #=> failed by data: it would be `fails: data` | also: check failed
    effect: []
    after:
      - check: height == 5
    known: *check
  both-are-listed:  #=> known by check
    effect: []
    after:
      - check: height == 5
    known:
      amd: {fails: [check, data], why: Wrong answer and wrong bytes.}
  never-in-setup:  #=> error by code
    setup:
      - hipSetDevice(7)
    known: *code
  never-a-crash-in-setup:  #=> error by crash
    setup:
      - hipMemcpy2DAsync(b, b.pitch, a, a.pitch, 1, 3, hipMemcpyDefault, s)
    known: *crash
  never-a-mistake-in-the-spec:  #=> error by spec
    effect: copy(b, a, b.size + 1)
    known: *data
  a-skip-is-not-fixed:  #=> skipped
    requires: [kernels]
    known: *crash
  undefined-is-never-judged:  #=> observed
    args: {height: 3}
    expect: any
    known: *data
  a-crash-before-the-undefined-call:  #=> crashed
    before:
      - hipMemcpy2DAsync(b, b.pitch, a, a.pitch, 1, 3, hipMemcpyDefault, s)
    expect: any
  a-crash-in-its-arguments:  #=> crashed
    args:
      height: len([hipMemcpy2DAsync(b, b.pitch, a, a.pitch, 1, 3, hipMemcpyDefault, s)])
    expect: any
  a-crash-on-a-thread:  #=> crashed
    args: {height: 3}
    steps:
      - thread: [call]

negative:
  wrong-code:  #=> known by code: code=hipErrorInvalidValue
    args: {dpitch: 1}
    expect: hipErrorInvalidPitchValue
    known:
      amd: {fails: hipErrorInvalidValue, why: Another code.}
  success-is-a-code-too:  #=> known by code
    args: {src: null}
    expect: hipErrorInvalidValue
    known:
      amd: {fails: hipSuccess, why: Accepted.}
  never-in-the-control:  #=> error: control
    steps:
      - call: {height: 3}
    args: {dst: null}
    expect: hipErrorInvalidValue
    known: *crash
  a-crash-of-the-control-is-not-observed:  #=> error: control
    steps:
      - call: {height: 3}
    args: {dst: null}
    expect: any
  a-crash-is-no-refusal:  #=> crashed
    args: {height: 3}
    expect: error
