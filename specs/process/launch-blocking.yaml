name: launch-blocking
summary: A variable makes each launch wait for its kernel, so that a fault can be told from the call that made it.
tags: [module, environment]
requires: not sim
waive: {races: "Only the variable orders the kernel ahead of the read, and that is what is tested."}

environment:
  HIP_LAUNCH_BLOCKING: 1
  CUDA_LAUNCH_BLOCKING: 1

given:
  s: hipStreamCreate(_)
  b: buffer(pinned, 4KiB)

steps:
  - delay(s, 50)
  - launch(s, fill, b, 0x01020304, 1024)
  - verify(b)
  - hipStreamQuery(s)
