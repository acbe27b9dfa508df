extends: ../language/base/copy.yaml
cases:
  odd:
    api: hipMemset  #~ error: api
    cases: {}  #~ error: cases
