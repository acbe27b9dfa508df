api: hipGetChannelDesc
summary: Gives the format of an array's elements.

args:
  array: a
  desc: _

then: &checks
  - check:
      - desc.x == element.x
      - desc.y == element.y
      - desc.z == element.z
      - desc.w == element.w
      - desc.f == element.f

include:
  - on-each-device
  - every-array-format
  - asks-about-an-array
  - repeatable: {checks: *checks}
omit: [freed]

negative:
  null-desc:
    args: {desc: null}
    expect: hipErrorInvalidValue
