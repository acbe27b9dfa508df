api: hipMemcpyHtoA
summary: Copies a run of bytes from the host into a one-dimensional array, in the null stream.
extends: hipMemcpyHtoAAsync.yaml
omit:
  - stream
  - non-blocking-stream
  - built-in-stream
  - captured
  - invalidated-capture
  - null-stream-during-capture
  - ByteCount
  - too-long

given: {s: null}

args:
  count: bytes

effect: "copy3d(dstArray, [dstOffset / element, 0, 0], {ptr: srcHost}, [0, 0, 0], [count / element, 1, 1])"

negative:
  too-long:
    args: {count: bytes + element}
    expect: hipErrorInvalidValue
  during-capture:
    given:
      captured: hipStreamCreate(_)
    before:
      - hipStreamBeginCapture(captured, hipStreamCaptureModeGlobal)
    expect: hipErrorStreamCaptureImplicit
