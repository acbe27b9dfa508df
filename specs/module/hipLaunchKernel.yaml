api: hipLaunchKernel
summary: Runs a kernel in stream order. Every `<<<>>>` calls it.
include:
  - on-each-device
  - from-threads
  - launches-a-kernel:
      shape: "[numBlocks.x, numBlocks.y, numBlocks.z, dimBlocks.x, dimBlocks.y, dimBlocks.z]"
  - launches-by-host-function
omit: [from-another-device]

args:
  function_address: kernel
  numBlocks: blocks
  dimBlocks: threads
  args: [values, values + 8, values + 16]
  sharedMemBytes: shared
  stream: s

effect: fill(a, 0x11223344, 0 if captured else words, 4)

cases:
  more-blocks-than-fit-at-once:
    args: {numBlocks.x: resident + 1}
  wide-grid:
    args: {numBlocks.x: 70001}
  function-of-a-module:
    # Older runtimes do not take one.
    requires:
      - since(amd, 7, 1) or since(nvidia, 13, 0)
    given:
      m: hipModuleLoadData(_, kernel_image())
      kernel: hipModuleGetFunction(_, m, 'hipspec_fill')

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
  no-threads-in-capture:
    given: {captured: true}
    args: {dimBlocks.x: 0}
    expect:
      since(amd, 6, 4) and not since(amd, 7, 0): hipErrorInvalidValue
      default: hipErrorInvalidConfiguration
    bugs: [nvidia-launch-shape-refusal-code]
  null-function-in-capture:
    given: {captured: true}
    args: {function_address: null}
    expect:
      amd and not since(7, 0): hipErrorInvalidValue
      default: hipErrorInvalidDeviceFunction
  destroyed-stream:
    summary: HIP 6 looks a stream up before it uses it.
    requires:
      - amd and not since(7, 0)
    given:
      gone: hipStreamCreate(_)
    before:
      - hipStreamDestroy(gone)
    args: {stream: gone}
    expect: [hipErrorInvalidValue, hipErrorContextIsDestroyed]
    bugs: [amd-launch-in-destroyed-stream]

unobservable:
  accept a null args[]: It is undefined on AMD. On NVIDIA `null-among-arguments` sees it.
