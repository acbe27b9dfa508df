extends: base/copy.yaml  #=> passed
given:
  s: hipStreamCreate(_)

negative:
  refused:  #=> passed: code=hipErrorInvalidValue
    args: {src: null}
    expect: hipErrorInvalidValue
  accepted:  #=> failed by code: hipErrorInvalidValue | code=hipSuccess
    args: {sizeBytes: 64}
    expect: hipErrorInvalidValue
  the-fault-is-in-given:  #=> error: control
    given: {a: null}
    args: {sizeBytes: 64}
    expect: hipErrorInvalidValue
  the-fault-is-in-a-param:  #=> error: control
    params: {source: [null]}
    given: {a: source}
    args: {sizeBytes: 64}
    expect: hipErrorInvalidValue
  the-fault-is-in-a-step:  #=> error: control
    args: {sizeBytes: 64}
    steps:
      - call: {src: null}
    expect: hipErrorInvalidValue
  the-control-keeps-setup:  #=> passed
    setup:
      - let: {prepared: 1}
    then:
      - check: prepared == 1
    args: {src: null}
    expect: hipErrorInvalidValue
  the-control-drops-before:  #=> passed
    before:
      - let: {a: null}
    expect: hipErrorInvalidValue
  the-control-drops-after:  #=> passed
    args: {src: null}
    expect: hipErrorInvalidValue
    after:
      - check: src == null
  the-control-runs-then:  #=> error: control
    args: {src: null}
    expect: hipErrorInvalidValue
    then:
      - check: sizeBytes == 1
  the-control-checks-the-effect:  #=> error: control
    args: {src: null}
    expect: hipErrorInvalidValue
    effect: []
  the-control-has-its-own-resources:  #=> passed
    args: {src: null}
    expect: hipErrorInvalidValue
    then:
      - hipFree(a)
      - hipStreamDestroy(s)
    after:
      - hipStreamSynchronize(s)
      - verify(a)
  the-control-leaves-no-state:  #=> passed
    devices: 2
    setup:
      - check: hipGetDevice(_) == dev[0]
      - hipPeekAtLastError()
      - hipDeviceEnablePeerAccess(dev[1], 0)
    args: {src: null}
    expect: hipErrorInvalidValue
    then:
      - hipSetDevice(dev[1])
      - do: hipSetDevice(-1)
        expect: hipErrorInvalidDevice
  a-skipped-control-skips-the-case:  #=> skipped
    args: {src: null}
    expect: hipErrorInvalidValue
    then:
      - do: hipSetDevice(-1)
        skip_on: hipErrorInvalidDevice
  undefined-still-needs-its-control:  #=> error: control
    args: {src: null}
    effect: []
    expect: any
  undefined-with-its-control:  #=> observed: code=hipErrorInvalidValue
    args: {src: null}
    expect: any
  a-failure-in-before-is-a-failure:
    before:
      - hipSetDevice(-1)  #=> failed by code: hipErrorInvalidDevice
    expect: hipErrorInvalidDevice
  a-refusal-by-another-step-does-not-count:
    args: {src: null}
    before:
      - hipMemset(null, 0, 8)  #=> failed by code: hipMemset
    expect: hipErrorInvalidValue
  a-refusal-inside-an-argument-does-not-count:  #=> failed by code: hipStreamCreateWithFlags
    args:
      src: a if hipStreamCreateWithFlags(_, 999) else null
    expect: hipErrorInvalidValue
  expect-applies-to-every-call:  #=> failed by code
    args: {src: null}
    steps:
      - call
      - call: {src: a}
    expect: hipErrorInvalidValue
  a-call-may-keep-its-own-expectation:  #=> passed
    args: {src: null}
    steps:
      - call: {src: a}
        expect: hipSuccess
      - call
    expect: hipErrorInvalidValue
  a-refusal-that-was-never-asked-for:  #=> error by spec
    args: {src: null}
    steps:
      - if: hipGetDeviceCount(_) == 0
        steps: [call]
    expect: hipErrorInvalidValue
  a-control-that-makes-no-call:  #=> error by spec: no `call` succeeds
    args: {src: null}
    steps:
      - if: hipGetDeviceCount(_) == 0
        steps: [call]
    after: [call]
    expect: hipErrorInvalidValue
