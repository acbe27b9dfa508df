api: hipGetErrorString
summary: Returns a description of an error code.
include: [error-names]
omit: [params.error]

# No documentation fixes the words, but the vendors agree on these, and programs search logs for them.
params:
  error:
    success: {code: hipSuccess, text: "'no error'"}
    invalid-value: {code: hipErrorInvalidValue, text: "'invalid argument'"}
    out-of-memory: {code: hipErrorOutOfMemory, text: "'out of memory'"}
    invalid-device: {code: hipErrorInvalidDevice, text: "'invalid device ordinal'"}
    invalid-handle: {code: hipErrorInvalidHandle, text: "'invalid resource handle'"}
    not-ready: {code: hipErrorNotReady, text: "'device not ready'"}
    not-supported: {code: hipErrorNotSupported, text: "'operation not supported'"}
    unknown: {code: hipErrorUnknown, text: "'unknown error'"}

args:
  hipError: error.code

then:
  - check: returned == error.text

cases:
  every-code-has-one:
    steps:
      - for: {i: len(codes)}
        steps:
          - call:
              hipError: codes[i]
          - check: len(returned) > 0 and returned != 'unknown error' and returned != 'unrecognized error code'
    then: []
  no-such-code:
    params: {number: [998, INT_MAX]}
    args: {hipError: number}
    then:
      - check: returned == 'unknown error'
      - hipGetLastError()
  every-code-has-its-own:
    summary: An invalid source may be described as an invalid image.
    given:
      texts: each(i, len(codes), hipGetErrorString(codes[i]))
    steps:
      - for: {i: len(codes)}
        steps:
          - call:
              hipError: codes[i]
          - check: returned == texts[i]
          - if: codes[i] != hipErrorInvalidSource
            steps:
              - check: each(j, len(codes), i == j or codes[j] == hipErrorInvalidSource or texts[j] != returned)
    then: []
