api: hipGraphExecMemcpyNodeSetParams1D
summary: Makes a memcpy node of an executable graph copy another run of bytes, in the same direction.
include:
  - on-each-device
  - changes-an-executable-node
  - changes-a-working-node:
      varied:
        call:
          dst: b + round
          count: 100 - round
      launched: exec
      changes: 1500
  - linear-copy-node-cases: {changes: true}
  - harmless-during-capture

params:
  route:
    device-to-device: {from: device, to: device, kind: hipMemcpyDeviceToDevice}
    host-to-device: {from: pinned, to: device, kind: hipMemcpyHostToDevice}
    device-to-host: {from: device, to: pinned, kind: hipMemcpyDeviceToHost}
    inferred: {from: device, to: device, kind: hipMemcpyDefault}
  bytes: [1000, 1, 256, 1KiB]

given:
  old: buffer(route.to, 256)
  ones: buffer(route.from, 256)
  n: hipGraphAddMemcpyNode1D(_, g, null, 0, old, ones, 256, route.kind)
  a: buffer(route.from, 1KiB)
  b: buffer(route.to, 1KiB)

setup:
  - do: hipMemsetAsync(ones, 0x11, 256, s)
    effect: fill(ones, 0x11, 256)
  - let:
      exec: hipGraphInstantiate(_, g, null, null, 0)

args:
  hGraphExec: exec
  node: n
  dst: b
  src: a
  count: bytes
  kind: route.kind

effect: copy(dst, src, count)

cases:
  copies-nothing-yet:
    params: {route: all}
    effect: []
    then: []
  changed-while-disabled:
    bugs: [amd-copy-node-changed-while-disabled]

negative:
  null-dst:
    args: {dst: null}
    expect: hipErrorInvalidValue
  null-src:
    args: {src: null}
    expect: hipErrorInvalidValue
  zero-bytes:
    args: {count: 0}
    expect: hipErrorInvalidValue
  past-end-of-dst:
    args: {dst: b + 25}
    expect: hipErrorInvalidValue
  past-end-of-src:
    args: {src: a + 25}
    expect: hipErrorInvalidValue
  unknown-kind:
    args: {kind: 99}
    expect: {nvidia: hipErrorInvalidMemcpyDirection, default: hipErrorInvalidValue}
  direction-reversed:
    params: {route: [host-to-device]}
    args: {dst: a, src: b, kind: hipMemcpyDeviceToHost}
    expect: hipErrorInvalidValue
