api: hipGraphMemcpyNodeSetParams1D
summary: Makes a memcpy node copy another run of bytes.
include:
  - on-each-device
  - changes-a-node
  - changes-a-working-node:
      varied:
        call:
          dst: b + round
          count: 100 - round
  - linear-copy-node-cases: {changes: true}
  - harmless-during-capture
omit: [changed-while-disabled]

params:
  route:
    device-to-device: {from: device, to: device, kind: hipMemcpyDeviceToDevice}
    host-to-device: {from: pageable, to: device, kind: hipMemcpyHostToDevice}
    device-to-host: {from: device, to: pageable, kind: hipMemcpyDeviceToHost}
    host-to-host: {from: pageable, to: pageable, kind: hipMemcpyHostToHost}
    inferred: {from: pinned, to: device, kind: hipMemcpyDefault}
  bytes: [1000, 1, 1KiB]

given:
  old: buffer(device, 256)
  ones: buffer(device, 256)
  n: hipGraphAddMemcpyNode1D(_, g, null, 0, old, ones, 256, hipMemcpyDeviceToDevice)
  a: buffer(route.from, 1KiB)
  b: buffer(route.to, 1KiB)

setup:
  - do: hipMemsetAsync(ones, 0x11, 256, s)
    effect: fill(ones, 0x11, 256)

args:
  node: n
  dst: b
  src: a
  count: bytes
  kind: route.kind

effect: copy(dst, src, count)

negative:
  null-dst:
    args: {dst: null}
    expect: hipErrorInvalidValue
  null-src:
    args: {src: null}
    expect: hipErrorInvalidValue
  past-end-of-dst:
    args: {dst: b + 25}
    expect: hipErrorInvalidValue
    after:
      - do: hipGraphLaunch(hipGraphInstantiate(_, g, null, null, 0), s)
        effect: fill(old, 0x11, 256)
  past-end-of-src:
    args: {src: a + 25}
    expect: hipErrorInvalidValue
  unknown-kind:
    args: {kind: 99}
    expect: hipErrorInvalidMemcpyDirection
  pageable-called-device:
    params: {route: [host-to-device, device-to-host]}
    args: {kind: hipMemcpyDeviceToDevice}
    expect: hipErrorInvalidValue
  count-too-large:
    args: {count: 1KiB + 1}
    expect: hipErrorInvalidValue
  zero-bytes:
    args: {count: 0}
    expect: hipErrorInvalidValue
