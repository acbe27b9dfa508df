extends: hipGetErrorString.yaml
api: hipDrvGetErrorString
summary: Gives a description of an error code, and refuses a number that is none.
omit: [no-such-code]

args:
  errorString: _

then:
  - check: errorString == error.text

cases:
  every-code-has-one:
    steps:
      - for: {i: len(codes)}
        steps:
          - call:
              hipError: codes[i]
          - check: len(errorString) > 0 and errorString != 'unknown error'

negative:
  no-such-code:
    params: {number: [998, INT_MAX]}
    args: {hipError: number}
    expect: hipErrorInvalidValue
  null-string:
    args: {errorString: null}
    expect: hipErrorInvalidValue
    bugs: [nvidia-error-text-null-output]
