extends: queries.yaml
omit: [freed]
api: hipGetChannelDesc
summary: Gives the format of an array's elements.

args:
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
