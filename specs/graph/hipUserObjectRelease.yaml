api: hipUserObjectRelease
summary: Gives up references to a user object, and destroys it with the last.
include: [user-object-destructor, counts-references]

args:
  object: u
  count: references

then:
  - hipUserObjectRelease(u, 3 - references)

cases:
  all-but-one:
    given: {payload: destructor.data}
    then:
      - delay(s, 2)
      - hipStreamSynchronize(s)
      - verify(note)
      - do: hipUserObjectRelease(u, 1)
        effect: fill(note, 7, 1, 4)
      - delay(s, 30)
  all-at-once:
    params: {references: [3]}
    given: {payload: destructor.data}
    effect: fill(note, 7, 1, 4)
    then:
      - delay(s, 30)
