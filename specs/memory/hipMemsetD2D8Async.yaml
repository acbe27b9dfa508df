api: hipMemsetD2D8Async
summary: Sets a rectangle of 8-bit elements to a value, in stream order.
extends: hipMemset2DAsync.yaml
omit: [pitch, values, negative.pitch-below-width.args.pitch]

params:
  to: [device, pinned]

args:
  dstPitch: row_pitch

effect: fill2d(dst, dstPitch, value, width, height, element)

negative:
  pitch-below-width:
    args: {dstPitch: short * element}
