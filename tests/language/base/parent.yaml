extends: async-copy.yaml
summary: The middle of a chain of three.
requires: [nvidia]
where: from == pinned
given:
  broken: hipStreamCreateWithFlags(_, 999)
then:
  - check: false
cases:
  kept:
    args: {sizeBytes: 8}
    after:
      - check: sizeBytes == 8 and b.size == 512
  merged:
    args: {sizeBytes: 8, dst: b + 1}
    after:
      - check: false
  dropped:
    args: {stream: null}
negative:
  null-src:
    args: {src: null}
    expect: hipErrorUnknown
  dropped-too:
    args: {stream: address(8)}
    expect: error
