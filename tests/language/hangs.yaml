#: faulty hang
#: flags --timeout 2
extends: base/rows.yaml  #=> passed
cases:
  known:  #=> known by hang
    args: {height: 3}
    known:
      amd: {fails: hang, why: It never returns.}
  undefined:  #=> observed
    args: {height: 3}
    expect: any
