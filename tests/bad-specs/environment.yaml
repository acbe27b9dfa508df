extends: ../language/base/copy.yaml
cases:
  on-a-fact:
    environment:
      A: 1 if amd else 0  #~ error: before the runtime loads | axis
  on-a-given:
    environment:
      A: a.size  #~ error: unknown name | before anything in `given`
  no-name:
    environment:
      A=B: 1  #~ error: cannot be a name
  a-list:
    environment: [A]  #~ error: must be a map
  a-struct:
    environment:
      A: {x: 1}  #~ error: text, an integer
negative:
  cold:  #~ error: control would start the runtime | under `cases`
    isolate: cold
    args: {dst: null}
    expect: hipErrorInvalidValue
