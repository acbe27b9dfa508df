api: hipExecutionCtxStreamCreate
summary: Makes a stream whose work runs on a context's processors.
include:
  - on-each-device
  - green-context
  - each-execution-context: {argument: greenctx}

params:
  chosen: [hipStreamNonBlocking, hipStreamDefault]
  urgency: {usual: 0, beyond-the-greatest: INT_MIN}

given:
  a: buffer(device, 256)
  greatest: hipDeviceGetStreamPriorityRange(null, _)

args:
  stream: _
  greenctx: context
  flags: chosen
  priority: urgency

then:
  - check: hipStreamGetFlags(stream, _) == (hipStreamNonBlocking if is_green and nvidia else chosen)
  - check: hipStreamGetPriority(stream, _) == max(urgency, greatest)
  - do: hipMemsetAsync(a, 7, 128, stream)
    effect: fill(a, 7, 128)
  - hipExecutionCtxSynchronize(context)
  - verify(a)

waive:
  given-back: CUDA 13.1 on the driver of 13.0, the only runtime on which this has run, keeps 1.6 MB for each context.

cases:
  runs-kernels:
    requires: [kernels]
    then:
      - launch(stream, fill, a, 0x11223344, 64)
      - hipStreamSynchronize(stream)

negative:
  null-output:
    args: {stream: null}
    expect: hipErrorInvalidValue
  unknown-flag:
    args: {flags: 0x100}
    expect: hipErrorInvalidValue
