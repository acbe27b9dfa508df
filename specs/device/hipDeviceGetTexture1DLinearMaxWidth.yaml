api: hipDeviceGetTexture1DLinearMaxWidth
summary: Gives the most elements of a format that a texture over linear memory can have.
tags: [device, texture]
requires:
  - nvidia or attribute(hipDeviceAttributeImageSupport)

params:
  format:
    byte: {x: 8, f: hipChannelFormatKindUnsigned}
    float: {x: 32, f: hipChannelFormatKindFloat}
    float4: {x: 32, y: 32, z: 32, w: 32, f: hipChannelFormatKindFloat}

given:
  narrowest: {x: 8, f: hipChannelFormatKindSigned}

args:
  max_width: _
  desc: format
  device: dev[0]

then:
  - check: max_width >= attribute(hipDeviceAttributeMaxTexture1DWidth)
  - check: max_width <= INT_MAX
  # A wider element never allows more of them.
  - check: max_width <= hipDeviceGetTexture1DLinearMaxWidth(_, narrowest, dev[0])

negative:
  null-output:
    args: {max_width: null}
    expect: hipErrorInvalidValue
  null-format:
    args: {desc: null}
    expect: hipErrorInvalidValue
  no-such-device:
    params:
      id: {negative: -1, count: device_count}
    args: {device: id}
    expect: hipErrorInvalidDevice
    after:
      - check: untouched(max_width)
