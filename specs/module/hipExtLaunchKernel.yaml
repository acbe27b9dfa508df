api: hipExtLaunchKernel
summary: Runs a kernel in stream order, and can record an event at its start and at its end.
include:
  - on-each-device
  - launches-a-kernel:
      shape: "[numBlocks.x, numBlocks.y, numBlocks.z, dimBlocks.x, dimBlocks.y, dimBlocks.z]"
  - launches-by-host-function
  - launch-marks-events
omit: [from-another-device]

args:
  function_address: kernel
  numBlocks: blocks
  dimBlocks: threads
  args: [values, values + 8, values + 16]
  sharedMemBytes: shared
  stream: s
  startEvent: null
  stopEvent: null
  flags: 0

effect: fill(a, 0x11223344, 0 if captured else words, 4)

cases:
  in-any-order:
    summary: The kernel need not wait its turn, but its stream still waits for it.
    before:
      - hipStreamSynchronize(s)
    args: {flags: hipExtAnyOrderLaunch}

negative:
  null-function:
    args: {function_address: null}
  not-a-kernel:
    args:
      function_address: host_symbol('hipspec_constant')
    bugs: [amd-launch-reads-any-address]
  null-arguments:
    args: {args: null}
  null-among-arguments:
    args:
      args[1]: null
  no-blocks:
    args: {numBlocks: grid}
  no-threads:
    args: {dimBlocks: block}
  too-many-threads:
    args:
      dimBlocks: {x: 16, y: 16, z: 5}
  too-many-blocks:
    args: {numBlocks.x: 0x80000000}
  destroyed-event:
    params:
      stops: {start: false, stop: true}
    given:
      gone: hipEventCreate(_)
    before:
      - hipEventDestroy(gone)
    args:
      startEvent: null if stops else gone
      stopEvent: gone if stops else null
    expect: hipErrorInvalidValue

unobservable:
  ignore flags: The one flag allows another order, and does not ask for it.
  accept a null args[]: It is undefined, and NVIDIA has no such function.
