group: instantiates-a-graph
summary: What holds for every function that instantiates a graph. It is written for `graph-of-every-node`.

given:
  s: hipStreamCreate(_)
  request:
    poolProps:
      allocType: hipMemAllocationTypePinned
      location:
        type: hipMemLocationTypeDevice
        id: hipGetDevice(_)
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
  many-times:
    summary: Each executable has the parameters of its moment.
    waive:
      given-back: The case repeats its call itself, and each further round would take long.
    effect: []
    steps:
      - let: {made: []}
      - for: {round: 20}
        steps:
          - "hipGraphMemsetNodeSetParams(painter, {dst: a + round, value: round, elementSize: 1, width: 100, height: 1})"
          - call
          - let:
              made: made + [pGraphExec]
    then:
      - for: {round: 20}
        steps:
          - do: hipGraphLaunch(made[round], s)
            effect:
              - fill(a + round, round, 100)
              - copy(b, a, 256)
              - fill(note, 7, 1, 4)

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
