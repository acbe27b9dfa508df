api: hipUserObjectRetain
summary: Adds references to a user object.
include:
  - on-each-device
  - user-object-destructor
  - counts-references
  - harmless-during-capture

args:
  object: u
  count: references

then:
  - hipUserObjectRelease(u, 3 + references)

cases:
  keeps-it-alive:
    params: {references: [1, 2]}
    given: {payload: destructor.data}
    then:
      - hipUserObjectRelease(u, 2 + references)
      - delay(s, 2)
      - hipStreamSynchronize(s)
      - verify(note)
      - do: hipUserObjectRelease(u, 1)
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
      - hipUserObjectRelease(u, 22)
      - delay(s, 2)
      - hipStreamSynchronize(s)
      - verify(note)
      - do: hipUserObjectRelease(u, 1)
        effect: fill(note, 7, 1, 4)
      - delay(s, 0 if sim else 30)
