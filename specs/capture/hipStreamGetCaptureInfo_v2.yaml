api: hipStreamGetCaptureInfo_v2
summary: Gives a capture's status, number and graph, and the nodes that the stream's next node will depend on.
include: [on-each-device, every-capture-mode, reports-capture-status, refuses-destroyed-stream]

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
  as-the-capture-grows:
    summary: Each answer names the newest node, which is the only one that nothing depends on.
    steps:
      - for: {i: 20}
        steps:
          - hipMemsetAsync(d, i, 256, s)
          - call
          - check: numDependencies_out == 1 and hipGraphGetNodes(graph_out, null, _) == i + 2
          - check: hipGraphMemsetNodeGetParams(dependencies_out[0], _).value == i
  many-dependencies:
    given:
      branches: each(i, 12, hipStreamCreate(_))
    setup:
      - hipStreamBeginCapture(s, how)
      - hipEventRecord(e, s)
      - for: {i: 12}
        steps:
          - hipStreamWaitEvent(branches[i], e, 0)
          - hipMemsetAsync(d + i, i, 1, branches[i])
      - for: {i: 12}
        steps:
          - hipEventRecord(e, branches[i])
          - hipStreamWaitEvent(s, e, 0)
    then:
      - check: numDependencies_out == 12
      - let:
          values: each(i, 12, hipGraphMemsetNodeGetParams(dependencies_out[i], _).value)
      - check: each(i, 12, max(each(j, 12, 1 if values[j] == i else 0)) == 1)
  one-output:
    summary: Each output is given without the others.
    params:
      asked: {id: 0, graph: 1}
    steps:
      - if: asked == 0
        steps:
          - call: {graph_out: null, dependencies_out: null, numDependencies_out: null}
          - check: id_out == hipStreamGetCaptureInfo(s, _, _).pId
      - if: asked == 1
        steps:
          - call: {id_out: null, dependencies_out: null, numDependencies_out: null}
          - check: graph_out == hipStreamEndCapture(s, _)
    then: []
  while-earlier-work-is-held:
    given:
      barrier: gate()
    setup:
      - hold(s, barrier)
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
      - hipMemsetAsync(d, 7, 256, s)
    steps:
      - call
      - open(barrier)

negative:
  null-status:
    args: {captureStatus_out: null}
    expect: hipErrorInvalidValue
