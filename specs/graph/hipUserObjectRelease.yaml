api: hipUserObjectRelease
summary: Gives up references to a user object, and destroys it with the last.
include:
  - on-each-device
  - user-object-destructor
  - counts-references
  - harmless-during-capture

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
      - delay(s, 0 if sim else 30)
  all-at-once:
    params: {references: [3]}
    given:
      note: buffer(pageable, 4)
      payload: destructor.data
    effect: fill(note, 7, 1, 4)
    then:
      - delay(s, 0 if sim else 30)
  many-times:
    summary: Every call counts, so the object goes with the last reference and no sooner.
    params: {references: [1]}
    given: {payload: destructor.data}
    setup:
      - hipUserObjectRetain(u, 18)
    steps:
      - for: {round: 20}
        steps: [call]
    then:
      - delay(s, 2)
      - hipStreamSynchronize(s)
      - verify(note)
      - do: hipUserObjectRelease(u, 1)
        effect: fill(note, 7, 1, 4)
      - delay(s, 0 if sim else 30)
  very-many-at-once:
    params: {references: [65539]}
    given: {payload: destructor.data}
    setup:
      - hipUserObjectRetain(u, 65536)
    effect: fill(note, 7, 1, 4)
    then:
      - delay(s, 0 if sim else 30)
  more-than-it-has:
    summary: AMD's runtime ignores the call. To CUDA it is undefined.
    requires: [amd and not sim]
    params: {references: [4, INT_MAX]}
    given: {payload: destructor.data}
    then:
      - verify(note)
      - do: hipUserObjectRelease(u, 3)
        effect: fill(note, 7, 1, 4)
      - delay(s, 30)
