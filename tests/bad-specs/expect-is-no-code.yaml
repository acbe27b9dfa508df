extends: ../language/base/copy.yaml
cases:
  constant:
    expect: hipMemcpyHostToHost  #~ error: hipMemcpyHostToHost
  empty:
    expect: []  #~ error: code
