extends: variables.yaml
api: hipGetSymbolSize
summary: Gives the size of a variable.

args:
  size: _

then:
  - check: size == variable.size

cases:
  second-device:
    devices: 2
    params: {variable: all}
    before:
      - hipSetDevice(dev[1])
  second-thread:
    steps:
      - thread: [call]

negative:
  null-size:
    args: {size: null}
    expect: hipErrorInvalidValue
    bugs: [nvidia-symbol-query-null-output]
