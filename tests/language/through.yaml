api: hipMemsetD8  #=> passed
given:
  b: buffer(device, 64)
  fills: hipGetProcAddress('hipMemsetD8', _, 600, 0, null)
  fills_words: hipGetProcAddress('hipMemsetD16', _, 600, 0, null)
through: fills
args: {dest: b, value: 7, count: 16}
effect: fill(dest, value, count)

cases:
  another-function:  #=> failed by data
    through: fills_words
  no-function:  #=> failed by check: address(0) != null
    through: address(0)
  a-step:  #=> passed
    after:
      - do: through(fills_words, hipMemsetD16(b, 0x102, 32))
        effect: fill(b, 0x102, 32, element_bytes = 2)
  a-step-of-another-function:  #=> failed by data
    after:
      - do: through(fills, hipMemsetD16(b, 0x102, 32))
        effect: fill(b, 0x102, 32, element_bytes = 2)
  a-refused-step:  #=> passed
    after:
      - do: on(dev[0], through(fills, hipMemsetD8(null, 1, 1)))
        expect: hipErrorInvalidValue
  a-step-that-must-succeed:
    after:
      - through(fills, hipMemsetD8(null, 1, 1))  #=> failed by code: hipMemsetD8 returned hipErrorInvalidValue
  only-the-outermost-call:  #=> passed
    after:
      - do: through(fills, hipMemsetD8(b, 9, hipGetDeviceCount(_)))
        effect: fill(b, 9, 4)
  what-it-makes-is-followed:  #=> passed
    given:
      made: through(hipGetProcAddress('hipMalloc', _, 600, 0, null), hipMalloc(_, 64))
      b: track(device, made, 64)
    after:
      - hipDeviceSynchronize()
      - verify(b)
      - through(hipGetProcAddress('hipFree', _, 600, 0, null), hipFree(made))

negative:
  refused:  #=> passed
    args: {dest: null}
    expect: hipErrorInvalidValue
