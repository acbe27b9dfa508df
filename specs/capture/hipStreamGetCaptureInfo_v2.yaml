api: hipStreamGetCaptureInfo_v2
summary: Gives a capture's status, number and graph, and the nodes that the stream's next node will depend on.
include: [every-capture-mode, reports-capture-status]

setup:
  - hipStreamBeginCapture(s, how)
  - hipMemsetAsync(d, 7, 256, s)

args:
  stream: s
  captureStatus_out: _
  id_out: _
  graph_out: _
  dependencies_out: _
  numDependencies_out: _

then:
  - check: captureStatus_out == wanted
  - if: wanted == hipStreamCaptureStatusActive
    steps:
      - check: id_out == hipStreamGetCaptureInfo(s, _, _).pId
      - check: numDependencies_out == 1
      - check: hipGraphNodeGetType(dependencies_out[0], _) == hipGraphNodeTypeMemset
      - check: graph_out == hipStreamEndCapture(s, _)

cases:
  nothing-captured-yet:
    setup:
      - hipStreamBeginCapture(s, how)
    then:
      - check: numDependencies_out == 0 and hipGraphGetNodes(graph_out, null, _) == 0
  only-the-last-node:
    before:
      - hipMemcpyAsync(d + 128, d, 128, hipMemcpyDeviceToDevice, s)
    then:
      - check: numDependencies_out == 1 and hipGraphGetNodes(graph_out, null, _) == 2
      - check: hipGraphNodeGetType(dependencies_out[0], _) == hipGraphNodeTypeMemcpy
  after-a-join:
    before:
      - hipEventRecord(e, s)
      - hipStreamWaitEvent(other, e, 0)
      - hipMemsetAsync(d, 8, 64, other)
      - hipMemcpyAsync(d + 128, d + 64, 64, hipMemcpyDeviceToDevice, s)
      - hipEventRecord(e, other)
      - hipStreamWaitEvent(s, e, 0)
    then:
      - check: numDependencies_out == 2
      - let:
          types: each(i, 2, hipGraphNodeGetType(dependencies_out[i], _))
      - check: min(types) == hipGraphNodeTypeMemcpy and max(types) == hipGraphNodeTypeMemset
  only-status:
    args: {id_out: null, graph_out: null, dependencies_out: null, numDependencies_out: null}
    then:
      - check: captureStatus_out == wanted
  count-without-nodes:
    args: {dependencies_out: null}
    then:
      - check: numDependencies_out == 1

negative:
  null-status:
    args: {captureStatus_out: null}
    expect: hipErrorInvalidValue
