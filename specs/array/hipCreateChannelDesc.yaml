api: hipCreateChannelDesc
summary: Puts four widths and a kind into a channel descriptor, and checks none of them.
tags: [array]

params:
  bits:
    one-channel: [32, 0, 0, 0]
    all-different: [8, 16, 32, 2]
  number: [hipChannelFormatKindSigned, hipChannelFormatKindUnsigned, hipChannelFormatKindFloat, hipChannelFormatKindNone]

args:
  x: bits[0]
  y: bits[1]
  z: bits[2]
  w: bits[3]
  f: number

then:
  - check:
      - returned.x == x
      - returned.y == y
      - returned.z == z
      - returned.w == w
      - returned.f == f
