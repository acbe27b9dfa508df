name: stated-order
declare: |
  hipError_t hipExtFillNear(void *dst, size_t bytes, hipStream_t stream);
  hipError_t hipExtDrain(hipStream_t stream);
meanings:
  hipExtFillNear:
    roles: {dst: destination, bytes: size of dst, stream: stream}
  hipExtDrain: {order: waits}
given:
  a: buffer(device, 64)
  one: hipStreamCreate(_)
  two: hipStreamCreate(_)
cases:
  the-wrong-stream:
    steps:
      - do: hipExtFillNear(a, 64, one)
        effect: fill(a, 0, 64)
      - hipExtDrain(two)
      - verify(a)  #~ warning: a race on `a`
  the-right-stream:
    steps:
      - do: hipExtFillNear(a, 64, one)
        effect: fill(a, 0, 64)
      - hipExtDrain(one)
      - verify(a)
