api: hipGetChannelDesc
summary: Gives the format of an array's elements.
include: [every-array-format, asks-about-an-array]
omit: [freed]

args:
  array: a
  desc: _

then:
  - check:
      - desc.x == element.x
      - desc.y == element.y
      - desc.z == element.z
      - desc.w == element.w
      - desc.f == element.f

negative:
  null-desc:
    args: {desc: null}
    expect: hipErrorInvalidValue
