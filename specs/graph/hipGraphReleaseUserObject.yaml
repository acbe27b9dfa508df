api: hipGraphReleaseUserObject
summary: Gives up references that a graph holds to a user object.
include: [user-object-destructor, counts-references]

given:
  g: hipGraphCreate(_, 0)

setup:
  - hipGraphRetainUserObject(g, u, 3, hipGraphUserObjectMove)

args:
  object: u
  count: references
  graph: g

then:
  - hipGraphReleaseUserObject(g, u, 3 - references)

cases:
  all-but-one:
    given: {payload: destructor.data}
    then:
      - delay(s, 2)
      - hipStreamSynchronize(s)
      - verify(note)
      - do: hipGraphReleaseUserObject(g, u, 1)
        effect: fill(note, 7, 1, 4)
      - delay(s, 30)
  all-at-once:
    params: {references: [3]}
    given: {payload: destructor.data}
    effect: fill(note, 7, 1, 4)
    then:
      - delay(s, 30)

negative:
  null-graph:
    args: {graph: null}
    expect: hipErrorInvalidValue
