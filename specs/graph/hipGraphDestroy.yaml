api: hipGraphDestroy
summary: Destroys a graph and its nodes, and nothing that was made from it.
include: [graph-of-every-node]

given:
  s: hipStreamCreate(_)
  exec: hipGraphInstantiate(_, g, null, null, 0)

args:
  graph: g

effect:
  - fill(a, 0x5A, 100)
  - copy(b, a, 256)
  - fill(note, 7, 1, 4)

then:
  - hipGraphLaunch(exec, s)

cases:
  clone-survives:
    given:
      clone: hipGraphClone(_, g)
    then:
      - hipGraphLaunch(hipGraphInstantiate(_, clone, null, null, 0), s)
  launch-under-way:
    before:
      - delay(s, 3)
      - hipGraphLaunch(exec, s)
    then: []
  releases-its-user-objects:
    given:
      doomed: hipGraphCreate(_, 0)
    before:
      - hipGraphRetainUserObject(doomed, hipUserObjectCreate(_, work.data, work.function, 1, hipUserObjectNoDestructorSync), 1, hipGraphUserObjectMove)
      - verify(note)
    args: {graph: doomed}
    effect: fill(note, 7, 1, 4)
    then:
      - delay(s, 30) # No call waits for a destructor.

negative:
  null-graph:
    args: {graph: null}
    expect: hipErrorInvalidValue
