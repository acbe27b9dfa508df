group: refuses-destroyed-stream
summary: HIP 6 looks a stream up before it uses it. HIP 7 stopped, as CUDA does not, so there the call is undefined.
takes:
  - argument: stream                  # the argument that is a stream
  - code: hipErrorContextIsDestroyed  # what the function answers

negative:
  destroyed-stream:
    requires:
      - amd and not since(7, 0)
    given:
      gone: hipStreamCreate(_)
    before:
      - hipStreamDestroy(gone)
    args: {$argument: gone}
    expect: $code
