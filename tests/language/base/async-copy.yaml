extends: copy.yaml
api: hipMemcpyAsync
params:
  to: [pinned]
given:
  s: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
args:
  stream: s
