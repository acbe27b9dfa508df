extends: hipLaunchHostFunc_spt.yaml
api: hipStreamAddCallback_spt
summary: Calls a function on the host with a stream's status. The null stream is the thread's own.
omit: [fn, null-function]

given:
  work: stream_callback(h, 0x11223344, 32)

args:
  callback: work.function
  flags: 0

negative:
  null-callback:
    args: {callback: null}
    expect: hipErrorInvalidValue
  reserved-flags:
    args: {flags: 1}
    expect: hipErrorInvalidValue
