extends: hipStreamIsCapturing.yaml
api: hipStreamGetCaptureInfo
summary: Gives a stream's capture status, and a number that no other capture of the process has.

args:
  pId: _

then:
  - check: pCaptureStatus == wanted
  - if: wanted == hipStreamCaptureStatusActive
    steps:
      - check: not untouched(pId) and pId == hipStreamGetCaptureInfo(s, _, _).pId

cases:
  without-id:
    args: {pId: null}
    then:
      - check: pCaptureStatus == wanted
  id-lasts:
    then:
      - hipMemsetAsync(d, 7, 256, s)
      - check: pId == hipStreamGetCaptureInfo(s, _, _).pId
  id-of-another-capture:
    then:
      - hipStreamBeginCapture(other, how)
      - check: pId != hipStreamGetCaptureInfo(other, _, _).pId
  id-of-next-capture:
    then:
      - for: {round: 20}
        steps:
          - hipStreamEndCapture(s, _)
          - hipStreamBeginCapture(s, how)
          - check: pId != hipStreamGetCaptureInfo(s, _, _).pId
