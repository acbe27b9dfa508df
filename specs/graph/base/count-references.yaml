# For the functions that take an object and a count. Only a case that says so gives the destructor its argument.
extends: user-object.yaml

params:
  references: [2]

given:
  payload: null
  u: hipUserObjectCreate(_, payload, destructor.function, 3, hipUserObjectNoDestructorSync)

args:
  object: u
  count: references

negative:
  null-object:
    args: {object: null}
    expect: hipErrorInvalidValue
  bad-count:
    params: {wrong: [0, INT_MAX + 1]}
    args: {count: wrong}
    expect: hipErrorInvalidValue
