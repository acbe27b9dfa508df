api: hipGraphDestroy
summary: Destroys a graph and its nodes, and nothing that was made from it.
include:
  - on-each-device
  - from-threads
  - graph-of-every-node
  - harmless-during-capture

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
      - delay(s, 0 if sim else 30) # No call waits for a destructor.
  very-long:
    summary: A runtime that follows the chain by recursion runs out of stack, here or in making the clone.
    # To save time, this is left to AMD's runtime, which is known to walk graphs by recursion.
    requires:
      - amd and not sim
    given:
      chain: hipGraphCreate(_, 0)
    setup:
      - let:
          last: hipGraphAddEmptyNode(_, chain, null, 0)
      - for: {i: 60000}
        steps:
          - let:
              last: hipGraphAddEmptyNode(_, chain, [last], 1)
      - let:
          clone: hipGraphClone(_, chain)
    args: {graph: chain}
    effect: []
    then:
      - check: hipGraphGetNodes(clone, null, _) == 60001 and hipGraphGetEdges(clone, null, null, _) == 60000
    waive:
      given-back: Making the chain again and again takes too long.

negative:
  null-graph:
    args: {graph: null}
    expect: hipErrorInvalidValue
  destroyed-already:
    requires:
      - amd and not since(7, 0)
    before:
      - hipGraphDestroy(g)
    expect: hipErrorIllegalState
