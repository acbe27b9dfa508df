api: hipArrayGetInfo
summary: Gives an array's format, extent and flags.

args:
  array: a
  desc: _
  extent: _
  flags: _

then: &checks
  - check:
      - desc.x == element.x
      - desc.y == element.y
      - desc.z == element.z
      - desc.w == element.w
      - desc.f == element.f
      - extent.width == shape.width
      - extent.height == shape.height
      - extent.depth == shape.depth
      - flags == choice

include:
  - on-each-device
  - from-threads
  - every-array-format
  - asks-about-an-array
  - repeatable: {checks: *checks}

cases:
  only-desc:
    args: {extent: null, flags: null}
    then:
      - check: desc.x == element.x
  only-extent:
    args: {desc: null, flags: null}
    then:
      - check: extent.width == shape.width
  only-flags:
    params: {choice: [hipArraySurfaceLoadStore]}
    args: {desc: null, extent: null}
    then:
      - check: flags == choice
  no-output:
    args: {desc: null, extent: null, flags: null}
    then: []
