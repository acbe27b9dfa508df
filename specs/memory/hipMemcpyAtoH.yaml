api: hipMemcpyAtoH
summary: Copies a run of bytes from a one-dimensional array to the host, and returns when they have arrived.
extends: hipMemcpyAtoHAsync.yaml
omit:
  - stream
  - non-blocking-stream
  - built-in-stream
  - captured
  - invalidated-capture
  - null-stream-during-capture
  - dstHost
  - ByteCount
  - null-pointer
  - too-long

given: {s: null}

args:
  dst: linear
  count: bytes

effect: "copy3d({ptr: dst}, [0, 0, 0], srcArray, [srcOffset / element, 0, 0], [count / element, 1, 1])"

then:
  - verify(b)

negative:
  null-pointer:
    args: {dst: null}
    expect: hipErrorInvalidValue
  too-long:
    args: {count: bytes + element}
    expect: hipErrorInvalidValue
  during-capture:
    given:
      captured: hipStreamCreate(_)
    before:
      - hipStreamBeginCapture(captured, hipStreamCaptureModeGlobal)
    expect: hipErrorStreamCaptureImplicit
