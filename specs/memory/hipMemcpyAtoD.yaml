api: hipMemcpyAtoD
summary: Copies a run of bytes from a one-dimensional array to a device.
extends: hipMemcpyAtoHAsync.yaml
omit:
  - stream
  - non-blocking-stream
  - built-in-stream
  - captured
  - invalidated-capture
  - null-stream-during-capture
  - dstHost
  - null-pointer

params:
  memory: [device, managed]

given: {s: null}

args:
  dstDevice: linear

effect: "copy3d({ptr: dstDevice}, [0, 0, 0], srcArray, [srcOffset / element, 0, 0], [ByteCount / element, 1, 1])"

negative:
  null-pointer:
    args: {dstDevice: null}
    expect: hipErrorInvalidValue
  past-end-of-buffer:
    args: {dstDevice: linear + linear.size - bytes + element}
    expect: hipErrorInvalidValue
    bugs: [amd-array-copy-bounds-ignore-offset]
  during-capture:
    given:
      captured: hipStreamCreate(_)
    before:
      - hipStreamBeginCapture(captured, hipStreamCaptureModeGlobal)
    expect: hipErrorStreamCaptureImplicit
    bugs: [amd-synchronous-copy-ignores-capture]
