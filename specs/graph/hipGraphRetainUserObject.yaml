api: hipGraphRetainUserObject
summary: Gives a graph references to a user object, new ones or the caller's.
include:
  - on-each-device
  - user-object-destructor
  - counts-references
  - harmless-during-capture

given:
  g: hipGraphCreate(_, 0)

args:
  object: u
  count: references
  graph: g
  flags: 0

then:
  - hipUserObjectRelease(u, 3)

cases:
  graph-keeps-it-alive:
    params:
      bits: {new: 0, moved: hipGraphUserObjectMove}
    given: {payload: destructor.data}
    args: {flags: bits}
    then:
      - hipUserObjectRelease(u, 3 if bits == 0 else 3 - references)
      - hipGraphReleaseUserObject(g, u, references - 1)
      - delay(s, 2)
      - hipStreamSynchronize(s)
      - verify(note)
      - do: hipGraphDestroy(g)
        effect: fill(note, 7, 1, 4)
      - delay(s, 0 if sim else 30)
  many-times:
    summary: Every call counts, so the object goes with the last reference and no sooner.
    params: {references: [1]}
    given: {payload: destructor.data}
    steps:
      - for: {round: 20}
        steps: [call]
    then:
      - hipGraphReleaseUserObject(g, u, 19)
      - hipUserObjectRelease(u, 3)
      - delay(s, 2)
      - hipStreamSynchronize(s)
      - verify(note)
      - do: hipGraphReleaseUserObject(g, u, 1)
        effect: fill(note, 7, 1, 4)
      - delay(s, 0 if sim else 30)
  graph-gives-up-all-its-references:
    params:
      bits: {new: 0, moved: hipGraphUserObjectMove}
    given: {payload: destructor.data}
    args: {flags: bits}
    then:
      - hipUserObjectRelease(u, 3 if bits == 0 else 3 - references)
      - do: hipGraphDestroy(g)
        effect: fill(note, 7, 1, 4)
      - delay(s, 0 if sim else 30)

negative:
  null-graph:
    args: {graph: null}
    expect: hipErrorInvalidValue
  unknown-flags:
    args: {flags: 2}
    expect: hipErrorInvalidValue
