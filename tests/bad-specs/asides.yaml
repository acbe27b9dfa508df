extends: ../language/base/copy.yaml
then:
  - callback: []  #~ error: has no name | as: NAME
  - thread: []
    as: [a, b]  #~ error: `as` | a name
  - thread: []
    runs: 2  #~ error: unknown key `runs` | `as` | `device`
  - join(nobody)  #~ error: unknown name `nobody`
