#: faulty
extends: base/rows.yaml  #=> passed
cases:
  facts:  #=> passed
    after:
      - check: amd and not sim and not nvidia and not kernels and device_count == 2
      - check: since(6, 3) and since(5, 9) and not since(6, 4) and not since(7, 0)
      - check: has(hipMemcpy2DAsync) and not has(hipMemcpyBatchAsync)
  a-newer-function:  #=> skipped: hipMemcpy3DPeerAsync
    after:
      - hipMemcpy3DPeerAsync(null, s)
  a-newer-constant:  #=> skipped: hipMemcpyFlagExtPreferCE
    after:
      - check: hipMemcpyFlagExtPreferCE
  one-that-is-not-reached:  #=> passed
    after:
      - check: not since(7, 0) or hipMemcpyFlagExtPreferCE
  a-params-value-is-reached-at-the-start:  #=> skipped: hipMemcpyFlagExtPreferCE
    params: {unused: [hipMemcpyFlagExtPreferCE]}
  a-failure-before-it-is-reached:  #=> failed by check
    after:
      - check: height == 5
      - hipMemcpy3DPeerAsync(null, s)
  a-function-that-it-should-have:  #=> error by runner: hipEventCreate
    after:
      - hipEventCreate(_)
  a-kernel-without-kernels:  #=> skipped: kernels
    before:
      - launch(s, fill, a, 1, 1)
  peers-needs-both-directions:  #=> skipped: peers
    devices: 2
    requires: [peers]
  one-device-is-its-own-peer:  #=> passed
    requires: [peers]
  attribute-is-read-from-the-first-device:  #=> passed
    devices: 2
    before:
      - hipSetDevice(dev[1])
      - check: attribute(hipDeviceAttributeWarpSize) == 100 + dev[0]
  the-runner-makes-no-call-between-steps:  #=> passed
    summary: On HIP 6 any successful call would clear the last error.
    given:
      host: buffer(pinned, 8)
    steps:
      - call: {src: null}
        expect: hipErrorInvalidValue
      - let: {x: 1}
      - check: peers and device_count == 2 and attribute(hipDeviceAttributeWarpSize) >= 100 and has(hipFree)
      - write(host, 1)
      - verify(host)
      - effect: fill(host, 1, 1)
      - do: hipGetLastError()
        expect: hipErrorInvalidValue
