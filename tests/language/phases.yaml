extends: base/copy.yaml  #=> passed
setup:
  - let:
      trail: [1]
then:
  - check: sizeBytes > 0

cases:
  in-order:  #=> passed
    given: {start: 1}
    setup:
      - let: {trail: start * 10 + 2}
    before:
      - let: {trail: trail * 10 + 3}
    steps:
      - let: {trail: trail * 10 + 4}
      - call
    then:
      - let: {trail: trail * 10 + 5}
    after:
      - check: trail == 12345
  setup-is-inherited:  #=> passed
    before:
      - check: trail == [1]
  then-is-inherited:  #=> failed by check
    args: {sizeBytes: 0}
  then-is-replaced:  #=> passed
    args: {sizeBytes: 0}
    then: []

  failure-in-given:
    given:
      s: hipStreamCreateWithFlags(_, 999)  #=> error by code: hipStreamCreateWithFlags | hipErrorInvalidValue
  buffer-that-cannot-be-made:  #=> error by code
    given:
      c: array(1, 1MiB, 2)
  failure-in-setup:
    setup:
      - hipSetDevice(-1)  #=> error by code: hipErrorInvalidDevice
  false-check-in-setup:
    setup:
      - check: a == b  #=> error by check
  failure-in-before:
    before:
      - hipSetDevice(-1)  #=> failed by code: code=null
  failure-in-steps:
    steps:
      - call
      - hipSetDevice(-1)  #=> failed by code: code=hipSuccess
  failure-in-then:
    then:
      - hipSetDevice(-1)  #=> failed by code
  failure-in-after:
    after:
      - hipSetDevice(-1)  #=> failed by code
  the-first-failure-is-the-verdict:
    effect: []
    then:
      - check: a == b  #=> failed by check
    after:
      - hipSetDevice(-1)
  a-later-skip-does-not-hide-it:
    then:
      - check: a == b  #=> failed by check
    after:
      - do: hipSetDevice(-1)
        skip_on: hipErrorInvalidDevice
  a-later-any-does-not-hide-it:
    before:
      - check: a == b  #=> failed by check
    expect: any

  then-is-not-run-after-a-refusal:  #=> passed
    args: {src: null}
    expect: hipErrorInvalidValue
    then:
      - check: false
  after-is-run-after-a-refusal:
    args: {src: null}
    expect: hipErrorInvalidValue
    after:
      - check: src != null  #=> failed by check
  then-follows-the-last-call:  #=> failed by check
    steps:
      - call: {src: null}
        expect: hipErrorInvalidValue
      - call
    then:
      - check: src == null
  then-is-not-run-if-the-last-call-was-refused:  #=> passed: code=hipErrorInvalidValue
    steps:
      - call
      - call: {src: null}
        expect: hipErrorInvalidValue
    then:
      - check: false
  without-call-then-is-neither-run-nor-checked:  #=> passed: code=null
    steps:
      - check: a != b
  a-call-in-a-branch-not-taken:  #=> skipped: code=null | hipMemcpy was never called
    steps:
      - if: a == b
        steps: [call]
    then:
      - check: false
  isolated:  #=> passed
    isolate: true
