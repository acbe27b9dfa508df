api: hipUserObjectCreate
summary: Creates a counted object, whose last release calls a destructor.
include:
  - on-each-device
  - from-threads
  - user-object-destructor
  - harmless-during-capture

args:
  object_out: _
  ptr: null
  destroy: destructor.function
  initialRefcount: 1
  flags: hipUserObjectNoDestructorSync

then:
  - check: object_out != null and not untouched(object_out)

cases:
  destroyed-at-the-last-release:
    params: {references: [1, 1000]}
    args: {ptr: destructor.data, initialRefcount: references}
    then:
      - if: references > 1
        steps:
          - hipUserObjectRelease(object_out, references - 1)
      - verify(note)
      - do: hipUserObjectRelease(object_out, 1)
        effect: fill(note, 7, 1, 4)
      - delay(s, 0 if sim else 30)

negative:
  null-object:
    args: {object_out: null}
    expect: hipErrorInvalidValue
  null-destructor:
    args: {destroy: null}
    expect: hipErrorInvalidValue
  no-references:
    args: {initialRefcount: 0}
    expect: hipErrorInvalidValue
  too-many-references:
    requires: [amd] # CUDA 13.0 accepts the count, which is more than one release may give up.
    args: {initialRefcount: INT_MAX + 1}
    expect: hipErrorInvalidValue
  bad-flags:
    params: {bits: [0, 2]}
    args: {flags: bits}
    expect: hipErrorInvalidValue
