api: hipMemDiscardBatchAsync
summary: Says that the contents of several ranges of managed memory are no longer needed.
include:
  - on-each-device
  - discards-ranges: {list: dev_ptrs}

args:
  dev_ptrs: ranges
  sizes: [block, block, block]
  count: 3
  flags: 0
  stream: s

effect: each(i, count, unspecified(dev_ptrs[i], sizes[i]))

cases:
  streams:
    include: [every-stream]
    where: queue.capturable
