#: flags --sim-devices 2
# The steps of a `process` run in another one, with copies of the values that they name.
api: hipMemsetAsync  #=> passed
given:
  b: buffer(pinned, 64)
  go: gate()
  done: gate()
args: {dst: b, value: 7, sizeBytes: 64, stream: null}
effect: fill(dst, value, sizeBytes)

cases:
  values-are-copied:  #=> passed
    params: {count: [3]}
    given:
      rows: pitched(device, 10, 4)
    steps:
      - call
      - let:
          properties: hipGetDeviceProperties(_, dev[0])
          mixed: [1.5, "'text'", hipMemcpyDefault, {size: b.size, of: b}]
          extent: {width: 2, height: count}
      - process:
          - let:
              again: hipGetDeviceProperties(_, dev[0])
          - check: [again.name == properties.name, again.totalGlobalMem == properties.totalGlobalMem]
          - check: [value == 7, returned == hipSuccess, extent.height == 3, rows.height == 4, b.size == 64]
          - check:
              - mixed[0] == 1.5 and mixed[1] == 'text' and mixed[2] == hipMemcpyDefault and mixed[3].of.size == 64
  the-call-is-made-there:  #=> passed
    steps:
      - process:
          - let:
              b: buffer(device, 64)
          - call
  names-stay-there:  #=> passed
    steps:
      - let: {n: 1}
      - process:
          - let: {n: n + 1}
          - check: n == 2
      - check: n == 1
      - call
  its-bytes-are-compared:  #=> failed by data: this is in a second process
    steps:
      - process:
          - let:
              b: buffer(device, 64)
          - call:
            effect: fill(dst, 8, 64)
  its-check-fails-the-case:  #=> failed by check: this is in the process peer[0]
    steps:
      - process:
          - check: device_count == 99
        as: peer
      - wait(go)
      - call
  its-skip-skips-the-case:  #=> skipped: hipErrorInvalidDevice
    steps:
      - process:
          - do: hipSetDevice(99)
            skip_on: hipErrorInvalidDevice
      - call
  its-last-error-is-its-own:  #=> passed
    steps:
      - do: hipSetDevice(99)
        expect: hipErrorInvalidDevice
      - process: [hipPeekAtLastError()]
      - do: hipGetLastError()
        expect: hipErrorInvalidDevice
      - call
  gates-go-both-ways:  #=> passed
    steps:
      - process:
          - wait(go)
          - open(done)
        as: peer
      - call
      - open(go)
      - wait(done)
  a-stream-is-held-until-it-opens-the-gate:  #=> passed
    given:
      s: hipStreamCreate(_)
    steps:
      - hold(s, go)
      - call: {stream: s}
      - process:
          - wait(done)
          - open(go)
        as: peer
      - do: hipStreamQuery(s)
        expect: hipErrorNotReady
      - open(done)
      - hipStreamSynchronize(s)
  several-pass-a-gate-along:  #=> passed
    given:
      gates: each(i, 4, gate())
    steps:
      - for: {i: 3}
        steps:
          - process:
              - wait(gates[i])
              - process: ["open(gates[i + 1])"]
            as: peers
      - open(gates[0])
      - wait(gates[3])
      - join(peers)
      - call
  a-failure-here-calls-it-off:  #=> failed by check: device_count == 99
    steps:
      - process: [open(done), wait(go)]
        as: peer
      - wait(done)
      - check: device_count == 99
      - call
  with-an-environment:  #=> passed
    devices: 2
    steps:
      - process:
          - check: hipGetDeviceCount(_) == 1
        environment:
          HIP_VISIBLE_DEVICES: dev[1]
      - process:
          - do: hipGetDeviceCount(_)
            expect: hipErrorNoDevice
        environment: {HIP_VISIBLE_DEVICES: -1}
      - call

negative:
  refused-there:  #=> passed
    steps:
      - process:
          - let:
              b: buffer(device, 64)
          - call
    args: {dst: null}
    expect: hipErrorInvalidValue
