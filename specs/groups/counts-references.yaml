group: counts-references
summary: A user object `u` with three references, and the objects and counts that a function must refuse.
# Only a case that sets `payload` gives the destructor its argument.

params:
  references: [2]

given:
  payload: null
  u: hipUserObjectCreate(_, payload, destructor.function, 3, hipUserObjectNoDestructorSync)

negative:
  null-object:
    args: {object: null}
    expect: hipErrorInvalidValue
  bad-count:
    params: {wrong: [0, INT_MAX + 1]}
    args: {count: wrong}
    expect: hipErrorInvalidValue
