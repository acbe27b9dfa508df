extends: hipEventCreate.yaml
api: hipEventCreateWithFlags
summary: Makes an event, with flags for how it is waited for, whether it keeps time, and what it makes visible.
omit: [outlives-its-thread]

params:
  asked: every-event

args:
  flags: asked

then:
  - check: event != null and event != start
  - hipEventRecord(start, s)
  - delay(s, 2)
  - launch(s, host_fill, h, 0x11223344, 64)
  - hipEventRecord(event, s)
  - hipEventSynchronize(event)
  - verify(h)
  - do: hipEventElapsedTime(_, start, event)
    expect:
      flags & hipEventDisableTiming != 0: hipErrorInvalidHandle
      default: hipSuccess

cases:
  interprocess:
    args: {flags: hipEventInterprocess | hipEventDisableTiming}
    then:
      - hipEventRecord(start, s)
      - hipEventRecord(event, s)
      - hipStreamSynchronize(s)
      - hipEventQuery(event)
      - do: hipEventElapsedTime(_, start, event)
        expect: hipErrorInvalidHandle
  interprocess-has-a-handle:
    requires: [not sim]
    args: {flags: hipEventInterprocess | hipEventDisableTiming}
    then:
      - hipIpcGetEventHandle(_, event)
  on-each-device:
    params: {asked: [default, blocking-untimed]}
  with-a-scope:
    summary: A flag for the scope leaves the others their meaning.
    params:
      asked: [blocking, untimed, blocking-untimed]
      scope: [hipEventReleaseToDevice, hipEventReleaseToSystem, hipEventDisableSystemFence]
    args: {flags: asked | scope}

negative:
  unknown-flags:
    params: {bits: [0x10, 0x12, 0x100, 0x10000, 0x10000000, UINT_MAX]}
    args: {flags: bits}
    expect: hipErrorInvalidValue
    after:
      - check: untouched(event)
  interprocess-with-timing:
    params:
      more: [hipEventDefault, hipEventBlockingSync]
    args: {flags: hipEventInterprocess | more}
    expect: hipErrorInvalidValue
  two-release-scopes:
    summary: On NVIDIA these flags are zero.
    requires: [amd]
    params:
      second: [hipEventReleaseToSystem, hipEventDisableSystemFence]
    args: {flags: hipEventReleaseToDevice | second}
    expect: hipErrorInvalidValue
  two-other-scopes:
    requires: [amd]
    args: {flags: hipEventReleaseToSystem | hipEventDisableSystemFence}
    expect: hipErrorInvalidValue
