group: rtc-program
summary: A `program` that is not compiled yet, made from `source`.
tags: [rtc]
requires: [kernels]

given:
  source: |-
    'extern "C" { __device__ int answer = 42; }'
  program: hiprtcCreateProgram(_, source, 'unit.hip', 0, null, null)
