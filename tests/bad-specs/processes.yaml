name: processes
given:
  b: buffer(device, 64)
  s: hipStreamCreate(_)
cases:
  a-handle-of-the-first:
    steps:
      - process:
          - hipStreamSynchronize(s)  #~ error: `s` belongs to another process
  a-buffer-of-the-first:
    steps:
      - process:
          - hipMemset(b, 0, b.size)  #~ error: `b` belongs to another process | `view`
  a-view-of-a-part:
    steps:
      - view(b + 4, hipMalloc(_, 60))  #~ error: a whole buffer
  a-view-that-is-too-large:
    steps:
      - view(buffer(device, 512MiB), b)  #~ error: limit of 256 MiB
  too-many:
    steps:
      - for: {i: 33}
        steps:
          - process: [hipDeviceSynchronize()]  #~ error: limit of 32 processes
