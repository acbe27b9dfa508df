api: hipKernelGetParamInfo
summary: Says where one of a kernel's parameters lies among its arguments, and how large it is.

params:
  index: [1, 0, 2]

args: {kernel: found, paramIndex: index, paramOffset: _, paramSize: _}

# Only the second parameter of hipspec_fill is neither a pointer nor a size.
then: &checks
  - check: paramOffset == 8 * index
  - check: paramSize == (4 if index == 1 and named == 'hipspec_fill' else 8)

include:
  - on-each-device
  - kernel-of-a-library
  - harmless-during-capture
  - repeatable: {checks: *checks}

cases:
  only-the-offset:
    args: {paramSize: null}
    then:
      - check: paramOffset == 8

negative:
  null-offset:
    args: {paramOffset: null}
    expect: hipErrorInvalidValue
  past-the-last:
    params:
      number: {next: 3, largest: SIZE_MAX, past-32-bits: 1 << 32}
    args: {paramIndex: number}
    expect: hipErrorInvalidValue
  null-kernel:
    expect: {nvidia: hipErrorInvalidValue}
