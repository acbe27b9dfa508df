---
extends: base/copy.yaml  #=> passed
summary: YAML as people write it; "quotes", <tags>, ]]> and ünïcode stay text.

cases:
  exact-large-numbers:  #=> passed
    given:
      decimal: 18446744073709551615
      hexadecimal: 0xFFFFFFFFFFFFFFFF
      below: 18446744073709551614
      lowest: -9223372036854775808
    after:
      - check: decimal == SIZE_MAX and hexadecimal == SIZE_MAX and below == SIZE_MAX - 1 and lowest == INT64_MIN
  words-of-yaml-1-1-are-names:  #=> passed
    given: {n: 1, y: 2, no: 3, yes: 4, off: 5, sum: n + y + no + yes + off, same: no}
    after:
      - check: sum == 15 and same == 3
  folded-lines:  #=> passed
    args:
      sizeBytes: >
        8 +
        8
    after:
      - check: |
          sizeBytes == 16 and
          dst == b
  quoted-expressions:  #=> passed
    given: {c: "buffer(device, 8)", size: '4 + 4'}
    after: ["verify(c)", {check: size == c.size}]
  404:  #=> passed
    args: {sizeBytes: 1}
  anchor: &small  #=> passed
    args: &few {sizeBytes: 8}
    after:
      - check: sizeBytes == 8
  alias: *small  #=> passed
  merge: &offset  #=> passed
    <<: *small
    args: &shifted
      <<: *few
      dst: b + 1
  merge-of-a-merge:  #=> failed by check
    <<: *offset
    args:
      <<: *shifted
      sizeBytes: 9
  an-own-key-wins-wherever-it-stands:  #=> passed
    args:
      sizeBytes: 9
      <<: [*shifted, {sizeBytes: 10, src: a + 2}]
    after:
      - check: sizeBytes == 9 and dst == b + 1 and src == a + 2

negative:
  upper-case-null:  #=> passed
    args: {src: NULL}
    expect: hipErrorInvalidValue
  tilde:  #=> passed
    args: {src: ~}
    expect: hipErrorInvalidValue
  nullptr:  #=> passed
    args: {src: nullptr}
    expect: hipErrorInvalidValue
  null-inside-an-expression:  #=> passed
    args:
      src: NULL if a else nullptr
    expect: hipErrorInvalidValue
