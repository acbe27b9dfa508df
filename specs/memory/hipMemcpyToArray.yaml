api: hipMemcpyToArray
summary: Copies a run of bytes into an array, going on from each row into the next.
tags: [memory, array]
extends: stream-work.yaml
omit: [non-blocking-stream, built-in-stream, captured, invalidated-capture, null-stream-during-capture]
requires:
  - nvidia or attribute(hipDeviceAttributeImageSupport)

params:
  memory: [device, pageable, pinned]
  element: [1, 4, 16]

given:
  s: null
  run: {x: 0, y: 0, columns: 16, rows: 6}
  linear: buffer(memory, 16 * 6 * element)
  image: array(element, 16, 6)
  b: image

args:
  dst: image
  wOffset: run.x * element
  hOffset: run.y
  src: linear
  count: run.columns * run.rows * element
  kind: hipMemcpyDeviceToDevice if memory == device else hipMemcpyHostToDevice

effect: "copy3d(dst, [wOffset / element, hOffset, 0], {ptr: src, pitch: dst.width * element}, [0, 0, 0], [min(count / element, dst.width), max(count / element / dst.width, 1), 1])"

bugs:
  - id: amd-array-run-wrong-pitch
    when: memory != pageable and element > 1

cases:
  inferred-direction:
    params: {memory: all}
    args: {kind: hipMemcpyDefault}
  part:
    params:
      piece:
        last-rows: {x: 0, y: 4, columns: 16, rows: 2}
        end-of-row: {x: 5, y: 2, columns: 11, rows: 1}
        first-byte: {x: 0, y: 0, columns: 1, rows: 1}
    given: {run: piece}
    bugs: [amd-array-run-spread-over-rows]
  zero-bytes:
    args: {count: 0}
    effect: []

negative:
  null-array:
    args: {dst: null}
    expect: {nvidia: hipErrorInvalidHandle, default: hipErrorInvalidValue}
  null-pointer:
    args: {src: null}
    expect: hipErrorInvalidValue
  too-far-right:
    args: {wOffset: 16 * element}
    expect: hipErrorInvalidValue
  too-far-down:
    args: {hOffset: 6}
    expect: hipErrorInvalidValue
  past-end-of-array:
    given:
      linear: buffer(memory, 16 * 7 * element)
    args: {count: linear.size}
    expect: hipErrorInvalidValue
  no-such-kind:
    summary: HIP 6 does not check the kind, and goes on with a pointer that it never set. It may crash.
    args: {kind: 5}
    expect:
      amd and not since(7, 0): any
      default: hipErrorInvalidMemcpyDirection
    bugs: [nvidia-array-run-kind-unchecked, amd-array-run-kind-unchecked]
  during-capture:
    given:
      captured: hipStreamCreate(_)
    before:
      - hipStreamBeginCapture(captured, hipStreamCaptureModeGlobal)
    expect: hipErrorStreamCaptureImplicit
