api: hipExecutionCtxDestroy
summary: Destroys a context that has part of a device, and leaves the device's memory and other contexts alone.
include: [on-each-device, green-context]

given:
  a: buffer(device, 256)
  other: hipGreenCtxCreate(_, hipDevResourceGenerateDesc(_, part, 1), home, 0)
  s: hipExecutionCtxStreamCreate(_, other, 0, 0)

args:
  ctx: green

then:
  - do: hipMemsetAsync(a, 7, 128, s)
    effect: fill(a, 7, 128)
  - hipExecutionCtxSynchronize(other)
  - verify(a)

waive:
  given-back: CUDA 13.1 on the driver of 13.0, the only runtime on which this has run, keeps 1.6 MB for each context.

negative:
  null-context:
    args: {ctx: null}
    expect: hipErrorInvalidValue
