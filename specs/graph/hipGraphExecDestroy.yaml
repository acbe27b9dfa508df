api: hipGraphExecDestroy
summary: Destroys an executable graph. A launch that is under way still finishes.
include: [graph-of-every-node]

given:
  s: hipStreamCreate(_)
  exec: hipGraphInstantiate(_, g, null, null, 0)

setup:
  - delay(s, 3)
  - do: hipGraphLaunch(exec, s)
    effect: &work
      - fill(a, 0x5A, 100)
      - copy(b, a, 256)
      - fill(note, 7, 1, 4)

args:
  graphExec: exec

cases:
  never-launched:
    setup: []
  graph-survives:
    setup: []
    then:
      - do: hipGraphLaunch(hipGraphInstantiate(_, g, null, null, 0), s)
        effect: *work
  releases-its-user-objects:
    summary: The executable holds the graph's user objects after the graph is gone.
    given:
      holder: hipGraphCreate(_, 0)
    setup:
      - hipGraphRetainUserObject(holder, hipUserObjectCreate(_, work.data, work.function, 1, hipUserObjectNoDestructorSync), 1, hipGraphUserObjectMove)
      - let:
          last: hipGraphInstantiate(_, holder, null, null, 0)
      - hipGraphDestroy(holder)
    before:
      - verify(note)
    args: {graphExec: last}
    effect: fill(note, 7, 1, 4)
    then:
      - delay(s, 30) # No call waits for a destructor.

negative:
  null-executable:
    args: {graphExec: null}
    expect: hipErrorInvalidValue
