api: hipMemcpyDtoA
summary: Copies a run of bytes from a device into a one-dimensional array.
extends: hipMemcpyHtoAAsync.yaml
omit:
  - stream
  - non-blocking-stream
  - built-in-stream
  - captured
  - invalidated-capture
  - null-stream-during-capture
  - srcHost
  - null-pointer

params:
  memory: [device, managed]

given: {s: null}

args:
  srcDevice: linear

effect: "copy3d(dstArray, [dstOffset / element, 0, 0], {ptr: srcDevice}, [0, 0, 0], [ByteCount / element, 1, 1])"

negative:
  null-pointer:
    args: {srcDevice: null}
    expect: hipErrorInvalidValue
  past-end-of-buffer:
    args: {srcDevice: linear + linear.size - bytes + element}
    expect: hipErrorInvalidValue
    bugs: [amd-array-copy-bounds-ignore-offset]
  during-capture:
    given:
      captured: hipStreamCreate(_)
    before:
      - hipStreamBeginCapture(captured, hipStreamCaptureModeGlobal)
    expect: hipErrorStreamCaptureImplicit
