api: hipStreamGetFlags_spt
summary: Gives a stream's flags. The null stream is the thread's own.
include: [per-thread-default-stream]
tags: [stream]

args:
  stream: s
  flags: _

then:
  - check: flags == (hipStreamNonBlocking if made else hipStreamDefault)

negative:
  null-flags:
    args: {flags: null}
    expect: hipErrorInvalidValue
