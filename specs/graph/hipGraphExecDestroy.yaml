api: hipGraphExecDestroy
summary: Destroys an executable graph. A launch that is under way still finishes.
include:
  - on-each-device
  - from-threads
  - graph-of-every-node
  - harmless-during-capture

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
      note: buffer(pageable, 4)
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
      - delay(s, 0 if sim else 30) # No call waits for a destructor.
  with-branches:
    summary: A runtime gives branches streams of their own, which have work left.
    given:
      branches: each(i, 3, hipGraphAddEmptyNode(_, g, [painter], 1))
    setup:
      - let:
          exec: hipGraphInstantiate(_, g, null, null, 0)
      - delay(s, 3)
      - do: hipGraphLaunch(exec, s)
        effect: *work
    bugs: [amd-launched-branches-leak]
  stream-destroyed:
    params:
      order: {before: true, after: false}
    steps:
      - if: order
        steps:
          - hipStreamDestroy(s)
      - call
      - if: not order
        steps:
          - hipStreamDestroy(s)
  graph-destroyed-first:
    before:
      - hipGraphDestroy(g)
  several-in-one-stream:
    summary: Each executable is destroyed as soon as it has been launched.
    waive:
      given-back: The case repeats its call itself, and each further round would take long.
    setup: []
    steps:
      - delay(s, 2)
      - for: {round: 20}
        steps:
          - "hipGraphMemsetNodeSetParams(painter, {dst: a + round, value: round, elementSize: 1, width: 100, height: 1})"
          - let:
              exec: hipGraphInstantiate(_, g, null, null, 0)
          - do: hipGraphLaunch(exec, s)
            effect:
              - fill(a + round, round, 100)
              - copy(b, a, 256)
              - fill(note, 7, 1, 4)
          - call
  lets-go-of-user-objects-after-a-launch:
    params: {branches: [1, 2]}
    given:
      holder: hipGraphCreate(_, 0)
      fills: "each(i, branches, hipGraphAddMemsetNode(_, holder, null, 0, {dst: a + i, value: 1, elementSize: 1, width: 1, height: 1}))"
    setup:
      - hipGraphRetainUserObject(holder, hipUserObjectCreate(_, work.data, work.function, 1, hipUserObjectNoDestructorSync), 1, hipGraphUserObjectMove)
      - let:
          exec: hipGraphInstantiate(_, holder, null, null, 0)
      - hipGraphDestroy(holder)
      - do: hipGraphLaunch(exec, s)
        effect: fill(a, 1, branches)
      - hipStreamSynchronize(s)
      - verify(note)
    effect: fill(note, 7, 1, 4)
    then:
      - hipStreamSynchronize(s)
      - delay(s, 0 if sim else 30) # No call waits for a destructor.
    waive:
      given-back: Each round would wait for the destructor, so `launched-with-a-user-object` watches for a leak.
  launched-with-a-user-object:
    setup:
      - hipGraphRetainUserObject(g, hipUserObjectCreate(_, null, work.function, 1, hipUserObjectNoDestructorSync), 1, hipGraphUserObjectMove)
      - let:
          exec: hipGraphInstantiate(_, g, null, null, 0)
      - do: hipGraphLaunch(exec, s)
        effect: *work
      - hipStreamSynchronize(s)
    bugs: [nvidia-launch-with-user-object-leaks]
  beside-a-capture:
    requires: [amd] # CUDA refuses it, as a call that is unsafe during a capture.

negative:
  null-executable:
    args: {graphExec: null}
    expect: hipErrorInvalidValue
