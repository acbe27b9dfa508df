extends: base/copy.yaml  #=> passed
given:
  total: 0

cases:
  changes-for-one-step:  #=> passed
    steps:
      - call: {dst: b + 200, sizeBytes: 8}
      - check: sizeBytes == 8 and dst == b + 200
      - call
      - check: sizeBytes == 128 and dst == b
  step-changes-follow-the-cases:  #=> passed
    args: {sizeBytes: 16, dst: b + 1}
    steps:
      - call: {sizeBytes: 8}
      - check: sizeBytes == 8 and dst == b + 1
  an-effect-for-one-step:  #=> passed
    steps:
      - call: {dst: b + 128}
        effect: copy(b + 128, a, 128)
      - call
  it-replaces-the-cases:  #=> failed by data
    steps:
      - call: {}
        effect: []
  let-changes-the-next-call:  #=> passed
    args: {sizeBytes: total}
    steps:
      - call
      - let: {total: 32}
      - call
      - check: sizeBytes == 32
  arguments-hide-given:  #=> passed
    given: {sizeBytes: 5}
    steps:
      - check: sizeBytes == 5
      - call
      - check: sizeBytes == 128
  arguments-hide-params:  #=> passed
    params: {kind: [pinned]}
    after:
      - check: kind == hipMemcpyDefault
  arguments-never-see-each-other:  #=> passed
    given: {dst: a}
    args: {src: dst}
    after:
      - check: src == a and dst == b
  changes-do-not-see-the-previous-call:  #=> passed
    given: {sizeBytes: 5}
    steps:
      - call
      - call: {sizeBytes: sizeBytes + 1}
      - check: sizeBytes == 6
  arguments-are-evaluated-afresh:  #=> passed
    args:
      dst: buffer(device, 128)
    steps:
      - call
      - let: {first: dst}
      - call
      - check: dst != first

  let-names-several-values-in-order:  #=> passed
    steps:
      - let: {x: 2, y: x * 3}
      - check: y == 6
  for-counts-from-zero:  #=> passed
    steps:
      - for: {i: 4}
        steps:
          - let: {total: total * 10 + i + 1}
      - check: total == 1234
  for-runs-every-round:
    steps:
      - for: {i: 5}
        steps:
          - check: i != 4  #=> failed by check
  for-zero-times:  #=> passed
    steps:
      - for: {i: 0}
        steps:
          - check: false
  for-nests:  #=> passed
    steps:
      - for: {i: 3}
        steps:
          - for: {j: i + 1}
            steps:
              - let: {total: total + 1}
      - check: total == 6
  the-counter-is-a-let-name:  #=> passed
    args: {dst: b + 8 * i, sizeBytes: 8}
    steps:
      - for: {i: 3}
        steps: [call]
      - check: i == 2 and dst == b + 16
  a-call-inside-for-runs-then:  #=> failed by check
    steps:
      - for: {i: 2}
        steps: [call]
    then:
      - check: sizeBytes == 0
  if-chooses:  #=> passed
    steps:
      - if: a != b
        steps:
          - let: {chosen: 1}
          - call
      - if: a == b
        steps:
          - let: {chosen: 2}
      - check: chosen == 1 and sizeBytes == 128
  a-failure-inside-if:
    steps:
      - if: true
        steps:
          - check: a == b  #=> failed by check

  a-thread-shares-names-both-ways:  #=> passed
    steps:
      - let: {outer: 3}
      - thread:
          - let: {inner: outer + 1}
          - call
      - check: inner == 4 and sizeBytes == 128
  a-failure-on-a-thread:
    steps:
      - thread:
          - hipSetDevice(-1)  #=> failed by code
  a-thread-starts-on-the-current-device:  #=> passed
    devices: 3
    steps:
      - hipSetDevice(dev[1])
      - thread:
          - check: hipGetDevice(_) == dev[1]
          - hipSetDevice(dev[2])
          - thread:
              - check: hipGetDevice(_) == dev[2]
      - check: hipGetDevice(_) == dev[1]
  a-thread-has-its-own-last-error:  #=> passed
    steps:
      - thread:
          - do: hipSetDevice(-1)
            expect: hipErrorInvalidDevice
      - hipGetLastError()
  the-last-error-is-the-specs-to-test:  #=> passed
    steps:
      - call: {src: null}
        expect: hipErrorInvalidValue
      - check: a != b
      - do: hipPeekAtLastError()
        expect: hipErrorInvalidValue
      - do: hipGetLastError()
        expect: hipErrorInvalidValue
      - hipGetLastError()
