group: every-array-format
summary: Every format of element, as the runtime (`element`) and the driver (`channel.format`) each describe it.
tags: [array]

params:
  channel:
    u16: {bits: 16, kind: hipChannelFormatKindUnsigned, format: HIP_AD_FORMAT_UNSIGNED_INT16}
    u8: {bits: 8, kind: hipChannelFormatKindUnsigned, format: HIP_AD_FORMAT_UNSIGNED_INT8}
    u32: {bits: 32, kind: hipChannelFormatKindUnsigned, format: HIP_AD_FORMAT_UNSIGNED_INT32}
    i8: {bits: 8, kind: hipChannelFormatKindSigned, format: HIP_AD_FORMAT_SIGNED_INT8}
    i16: {bits: 16, kind: hipChannelFormatKindSigned, format: HIP_AD_FORMAT_SIGNED_INT16}
    i32: {bits: 32, kind: hipChannelFormatKindSigned, format: HIP_AD_FORMAT_SIGNED_INT32}
    f16: {bits: 16, kind: hipChannelFormatKindFloat, format: HIP_AD_FORMAT_HALF}
    f32: {bits: 32, kind: hipChannelFormatKindFloat, format: HIP_AD_FORMAT_FLOAT}
  channels: [2, 1, 4]

given:
  element:
    x: channel.bits
    y: channel.bits if channels > 1 else 0
    z: channel.bits if channels > 2 else 0
    w: channel.bits if channels > 2 else 0
    f: channel.kind
