api: hipUserObjectRetain
summary: Adds references to a user object.
include: [user-object-destructor, counts-references]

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
      - delay(s, 30)
