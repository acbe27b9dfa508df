group: instantiates-a-graph
summary: What holds for every function that instantiates a graph. It is written for `graph-of-every-node`.

given:
  s: hipStreamCreate(_)
  request:
    poolProps:
      allocType: hipMemAllocationTypePinned
      location:
        type: hipMemLocationTypeDevice
        id: dev[0]
    bytesize: 256

then:
  - hipGraphLaunch(pGraphExec, s)

cases:
  never-launched:
    summary: Instantiating runs nothing.
    effect: []
    then:
      - check: pGraphExec != null and not untouched(pGraphExec)
  empty-graph:
    args:
      graph: hipGraphCreate(_, 0)
    effect: []
  takes-a-snapshot:
    summary: Later changes to the graph do not reach the executable.
    steps:
      - call
      - hipGraphMemcpyNodeSetParams1D(copier, a, b, 16, hipMemcpyDeviceToDevice)
      - hipGraphDestroyNode(caller)
  twice:
    summary: A second executable of a graph is independent of the first.
    steps:
      - call: {}
        effect: []
      - let: {first: pGraphExec}
      - call
      - check: pGraphExec != first
      - hipGraphNodeSetEnabled(first, painter, 0)
      - hipGraphExecDestroy(first)

negative:
  null-executable:
    args: {pGraphExec: null}
    expect: hipErrorInvalidValue
  null-graph:
    args: {graph: null}
    expect: hipErrorInvalidValue
  cycle:
    before:
      - hipGraphAddDependencies(g, [caller], [copier], 1)
    expect: hipErrorInvalidValue
  second-executable-that-allocates:
    before:
      - hipGraphAddMemAllocNode(_, g, null, 0, out(request))
      - hipGraphInstantiate(_, g, null, null, 0)
    expect: hipErrorNotSupported
