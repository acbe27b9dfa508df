api: hipLaunchByPtr
summary: Runs a kernel as hipConfigureCall and hipSetupArgument have said.
include: [configured-launch]

params:
  queue:
    created: {made: true}
    null-stream: {made: false, handle: null}
    legacy: {made: false, handle: hipStreamLegacy}
    per-thread: {made: false, handle: hipStreamPerThread}

given:
  s: hipStreamCreateWithFlags(_, hipStreamNonBlocking) if queue.made else queue.handle

args: {func: kernel}
effect: fill(a, 0x11223344, 1024, 4)

steps:
  - delay(s, 3)
  - do: hipMemsetAsync(a, 0xe1, 4KiB, s)
    effect: fill(a, 0xe1, 4KiB)
  - hipConfigureCall(one, one, 0, s)
  - hipSetupArgument(values, 24, 0)
  - call

then:
  - hipStreamSynchronize(s)
  - verify(a)
bugs:
  - id: amd-launch-reads-built-in-stream
    when: not queue.made and queue.handle != null

cases:
  used-up:
    summary: A configuration serves one launch.
    isolate: true
    after:
      - call: {}
        expect: hipErrorMissingConfiguration
    bugs: [amd-launch-without-configuration]

negative:
  null-function:
    args: {func: null}
    expect: hipErrorInvalidDeviceFunction
  not-a-kernel:
    args:
      func: host_symbol('hipspec_constant')
    expect: hipErrorInvalidDeviceFunction
