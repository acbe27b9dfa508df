#: faulty sticky
extends: base/rows.yaml  #=> passed
cases:
  error-does-not-take-a-sticky-code:
    args: {height: 3}
    after:
      - do: hipStreamSynchronize(s)
        expect: error  #=> failed by code: hipErrorIllegalAddress
  undefined:  #=> observed
    args: {height: 3}
    expect: any
  the-next-case-is-not-harmed:  #=> passed
    params: {round: [1, 2, 3, 4]}
