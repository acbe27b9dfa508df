api: hipIpcOpenEventHandle
summary: Gives an event that stands for an interprocess event of another process.
tags: [event, process]

given:
  e: hipEventCreateWithFlags(_, hipEventInterprocess | hipEventDisableTiming)
  exported: hipIpcGetEventHandle(_, e)
  s: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
  shared: buffer(device, 2MiB)
  memory: hipIpcGetMemHandle(_, shared)
  go: gate()
  recorded: gate()
  checked: gate()

args:
  event: _
  handle: exported

steps:
  - process:
      - hipSetDevice(home)
      - call
      # Nothing has been recorded yet.
      - if: returned == hipSuccess
        steps: [hipEventQuery(event), hipEventSynchronize(event)]

include:
  - on-each-device

cases:
  orders-the-other-process:
    summary: What waits for the event there sees the work that came ahead of its record here.
    params: {waiter: {host: 0, stream: 1}}
    steps:
      - process:
          - call
          - let:
              seen: view(shared, hipIpcOpenMemHandle(_, memory, hipIpcMemLazyEnablePeerAccess))
              back: buffer(pinned, 64KiB)
              reader: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
          - open(go)
          - wait(recorded)
          - hipStreamWaitEvent(reader, event, 0) if waiter else hipEventSynchronize(event)
          - do: hipMemcpyAsync(back, seen, 64KiB, hipMemcpyDeviceToHost, reader)
            effect: copy(back, seen, 64KiB)
        as: peer
      - wait(go)
      - delay(s, 30)
      - do: hipMemsetAsync(shared, 0x6b, 64KiB, s)
        effect: fill(shared, 0x6b, 64KiB)
      - hipEventRecord(e, s)
      - open(recorded)
    bugs:
      - id: amd-interprocess-event-completes-early
        fails: data
  recorded-there:
    summary: The process that made the event follows a record by the one that opened it.
    steps:
      - process:
          - call
          - let:
              seen: view(shared, hipIpcOpenMemHandle(_, memory, hipIpcMemLazyEnablePeerAccess))
              writer: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
          - hold(writer, go)
          - do: hipMemsetAsync(seen, 0x2d, 64KiB, writer)
            effect: fill(seen, 0x2d, 64KiB)
          - hipEventRecord(event, writer)
          - open(recorded)
          - wait(checked)
        as: peer
      - wait(recorded)
      - do: hipEventQuery(e)
        expect: hipErrorNotReady
      - open(go)
      - hipEventSynchronize(e)
      - verify(shared)
      - open(checked)
    bugs:
      - id: amd-interprocess-event-completes-early
        fails: hipSuccess
  opened-twice:
    summary: Each call gives an event of its own, which outlasts the other.
    steps:
      - process:
          - call
          - let: {first: event}
          - call
          - check: event != first
          - hipEventDestroy(first)
          - hipEventSynchronize(event)
      - hipEventRecord(e, s)
      - hipEventSynchronize(e)
  has-no-timing:
    steps:
      - process:
          - call
          - let:
              timed: hipEventCreate(_)
          - each(i, 2, hipEventRecord([timed, event][i], null))
          - hipDeviceSynchronize()
          - do: hipEventElapsedTime(_, timed, event)
            expect: hipErrorInvalidHandle

negative:
  null-event:
    requires: [amd]  # CUDA 13.0 follows the pointer
    args: {event: null}
    expect: hipErrorInvalidValue
  empty-handle:
    args: {handle: {}}
    expect: {nvidia: hipErrorMapFailed, amd: hipErrorInvalidValue}
    differs: CUDA documents cudaErrorMapBufferObjectFailed for this call, and HIP's header does not have it.
  in-the-exporting-process:
    given: {is_misused: false}
    before:
      - let: {is_misused: true}
    steps:
      - if: is_misused
        steps: [call]
      - if: not is_misused
        steps:
          - process: [call]
    expect: hipErrorInvalidContext
