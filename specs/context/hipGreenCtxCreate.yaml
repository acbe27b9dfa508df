api: hipGreenCtxCreate
summary: Makes a context that has only some of a device's processors, and shares its memory.
include: [on-each-device]
tags: [context]

params:
  least: [8, 16]

given:
  whole: hipDeviceGetDevResource(home, _, hipDevResourceTypeSm)
  part: hipDevSmResourceSplitByCount(_, out(1), whole, null, 0, least).result
  current: hipCtxGetCurrent(_)
  a: buffer(device, 256)

args:
  ctx: _
  desc: hipDevResourceGenerateDesc(_, part, 1)
  device: home
  flags: 0

then:
  - check: hipExecutionCtxGetDevResource(ctx, _, hipDevResourceTypeSm).sm.smCount == part.sm.smCount
  - check: hipExecutionCtxGetDevice(_, ctx) == home
  - check: hipGetDevice(_) != home or hipCtxGetCurrent(_) == current
  - let:
      s: hipExecutionCtxStreamCreate(_, ctx, 0, 0)
  - do: hipMemsetAsync(a, 7, 128, s)
    effect: fill(a, 7, 128)
  - hipStreamSynchronize(s)

waive:
  given-back: CUDA 13.1 on the driver of 13.0, the only runtime on which this has run, keeps 1.6 MB for each context.

negative:
  null-output:
    args: {ctx: null}
    expect: hipErrorInvalidValue
  null-description:
    args: {desc: null}
    expect: hipErrorInvalidValue
  no-such-device:
    args: {device: device_count}
    expect: hipErrorInvalidDevice
  nonzero-flags:
    args: {flags: 0x100}
    expect: hipErrorInvalidValue
