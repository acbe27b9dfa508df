extends: base/count.yaml  #=> passed
known:
  amd: {fails: crash, why: Not a claim about the simulator.}
cases:
  a-failure-stays-one:  #=> failed by code
    args: {count: null}
    known:
      sim: {fails: hipErrorInvalidValue, why: The simulator has no excuses.}
