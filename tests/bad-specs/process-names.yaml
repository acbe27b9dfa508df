name: process-names
steps:
  - let: {n: 1}
  - process:
      - let: {count: hipGetDeviceCount(_)}
    environment:
      LEVEL: n  #~ error: unknown name `n`
  - check: count > 0  #~ error: unknown name `count`
  - process:
      - mark(null)  #~ error: would not be judged
