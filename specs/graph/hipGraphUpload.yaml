api: hipGraphUpload
summary: Prepares an executable graph on the device, and runs none of it.
include:
  - on-each-device
  - from-threads
  - graph-of-every-node
  - graph-shapes:
      use:
        graphExec: hipGraphInstantiate(_, shaped, null, null, 0)
      run:
        - hipGraphLaunch(graphExec, s)
  - refuses-destroyed-stream
omit: [lattice]

params:
  queue: graph-streams

given:
  s: hipStreamCreate(_)
  exec: hipGraphInstantiate(_, g, null, null, 0)

args:
  graphExec: exec
  stream: queue

then:
  - hipStreamSynchronize(stream)
  - verify([a, b, note])
  - do: hipGraphLaunch(exec, s)
    effect: &work
      - fill(a, 0x5A, 100)
      - copy(b, a, 256)
      - fill(note, 7, 1, 4)

cases:
  twice:
    steps: [call, call]
  launched-without-waiting:
    params: {queue: all}
    then:
      - do: hipGraphLaunch(exec, s)
        effect: *work
  before-each-launch:
    steps:
      - for: {round: 20}
        steps:
          - do: hipMemsetAsync(a, round, 256, s)
            effect: fill(a, round, 256)
          - hipStreamSynchronize(s)
          - call
          - hipStreamSynchronize(stream)
          - verify([a, b])
          - do: hipGraphLaunch(exec, s)
            effect: *work
    then: []

negative:
  null-executable:
    args: {graphExec: null}
    expect: hipErrorInvalidValue
  stream-being-captured:
    given:
      captured: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
    before:
      - hipStreamBeginCapture(captured, hipStreamCaptureModeThreadLocal)
    args: {stream: captured}
    then: []
    expect: {nvidia: hipErrorStreamCaptureUnsupported, default: hipSuccess}
  destroyed-executable:
    requires:
      - amd and not since(7, 0)
    before:
      - hipGraphExecDestroy(exec)
    expect: hipErrorInvalidValue

unobservable:
  do nothing: An upload only makes the first launch faster.
  ignore stream: An upload only makes the first launch faster.
