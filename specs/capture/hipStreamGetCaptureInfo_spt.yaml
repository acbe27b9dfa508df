extends: hipStreamIsCapturing_spt.yaml
api: hipStreamGetCaptureInfo_spt
summary: Gives a capture's status and number. The null stream is the thread's own.

args:
  pId: _

then:
  - check: pCaptureStatus == hipStreamCaptureStatusActive
  - check: pId == hipStreamGetCaptureInfo(meant, _, _).pId
