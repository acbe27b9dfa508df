api: hipIpcGetEventHandle
summary: Gives a handle by which another process can open an interprocess event.
tags: [event, process]

given:
  e: hipEventCreateWithFlags(_, hipEventInterprocess | hipEventDisableTiming)
  s: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
  go: gate()

args:
  handle: _
  event: e

then:
  - hipEventRecord(e, s)
  - process:
      - hipSetDevice(home)
      - hipEventSynchronize(hipIpcOpenEventHandle(_, handle))

include:
  - on-each-device
  - allowed-in-relaxed-capture

cases:
  follows-the-record:
    summary: The other process sees a record that is pending, whether that came before the handle or after.
    params: {recorded_first: [false, true]}
    steps:
      - hold(s, go)
      - if: recorded_first
        steps: ["hipEventRecord(e, s)"]
      - call
      - if: not recorded_first
        steps: ["hipEventRecord(e, s)"]
    then:
      - process:
          - let:
              opened: hipIpcOpenEventHandle(_, handle)
          - do: hipEventQuery(opened)
            expect: hipErrorNotReady
          - open(go)
          - hipEventSynchronize(opened)
    bugs:
      - id: amd-interprocess-event-completes-early
        fails: hipSuccess
  asked-again:
    summary: An event has one handle, and no other event has it.
    given:
      other: hipEventCreateWithFlags(_, hipEventInterprocess | hipEventDisableTiming)
    then:
      - let:
          again: hipIpcGetEventHandle(_, e)
          foreign: hipIpcGetEventHandle(_, other)
      - check: each(i, 64, handle.reserved[i] == again.reserved[i])
      - check: not each(i, 64, handle.reserved[i]) == each(i, 64, foreign.reserved[i])

negative:
  null-handle:
    requires: [amd]  # CUDA 13.0 follows the pointer
    args: {handle: null}
    expect: hipErrorInvalidValue
  null-event:
    args: {event: null}
    expect: hipErrorInvalidValue
  not-interprocess:
    params: {made_with: [hipEventDefault, hipEventDisableTiming]}
    given:
      plain: hipEventCreateWithFlags(_, made_with)
    args: {event: plain}
    expect: {nvidia: hipErrorInvalidHandle, amd: hipErrorInvalidConfiguration}
    differs: HIP's header lists hipErrorInvalidConfiguration for this call, and CUDA's lists cudaErrorInvalidResourceHandle.
