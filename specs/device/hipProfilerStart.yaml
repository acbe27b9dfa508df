api: hipProfilerStart
summary: Tells a profiler to start collecting, and leaves the program's work alone. AMD's header says that it is refused.
tags: [runtime]

given:
  a: buffer(device, 256)
  s: hipStreamCreate(_)

args: {}

# Each case needs a new process afterwards, so the same one repeats the call.
steps:
  - for: {i: 2}
    steps:
      - call: {}
        expect: {nvidia: hipSuccess, default: hipErrorNotSupported}
      - do: hipMemsetAsync(a + 64 * i, 7, 64, s)
        effect: fill(a + 64 * i, 7, 64)
differs: CUDA accepts the call whether or not a profiler listens. AMD leaves profiling to its tracing libraries.

unobservable:
  do nothing: Only a profiler could tell.
