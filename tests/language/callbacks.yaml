# A callback runs its steps when the runtime calls it.
api: hipLaunchHostFunc  #=> passed
given:
  b: buffer(pinned, 64)
  s: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
  go: gate()
setup:
  - callback:
      - write(b, 7, 64)
    as: work
args: {stream: s, fn: work.function, userData: work.data}

cases:
  joined:  #=> passed
    after:
      - hipStreamSynchronize(s)
      - join(work)
      - verify(b)
  as-a-stream-callback:  #=> passed
    steps:
      - hipStreamAddCallback(s, work.function, work.data, 0)
  calls-hip:  #=> passed
    setup:
      - callback:
          - let:
              event: hipEventCreate(_)
          - do: hipEventDestroy(null)
            expect: error
        as: work
    after:
      - hipStreamSynchronize(s)
      - check: hipPeekAtLastError() == hipSuccess
      - join(work)
      - hipEventDestroy(event)
  blocks:  #=> passed
    setup:
      - callback: [wait(go)]
        as: work
    after:
      - do: hipStreamQuery(s)
        expect: hipErrorNotReady
      - open(go)
      - hipStreamSynchronize(s)
  the-end-opens-its-gate:  #=> passed
    setup:
      - callback: [wait(go)]
        as: work
  at-each-launch:  #=> passed
    setup:
      - callback: [verify(b)]
        as: work
        runs: 2
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    after:
      - let:
          exec: hipGraphInstantiate(_, hipStreamEndCapture(s, _), null, null, 0)
      - hipGraphLaunch(exec, s)
      - hipGraphLaunch(exec, s)
  runs-too-often:  #=> failed by check: the callback work ran 2 times, expected 1
    steps: [call, call]
  never-runs:  #=> failed by check: the callback work ran 0 times, expected 1
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
  fails:  #=> failed by check: b.size == 1 | in the callback work
    setup:
      - callback:
          - check: b.size == 1
        as: work
  a-wait-behind-it:  #=> failed by check: hipStreamSynchronize did not return | no-blocking
    setup:
      - callback: [wait(go)]
        as: work
    after:
      - hipStreamSynchronize(s)
      - open(go)

negative:
  refused:  #=> passed
    args: {fn: null}
    expect: hipErrorInvalidValue
