api: hipDrvMemDiscardBatchAsync
summary: Says that the contents of several ranges of managed memory are no longer needed, in the driver's style.
include: [on-each-device, discards-ranges]

args:
  dptrs: ranges
  sizes: [block, block, block]
  count: 3
  flags: 0
  stream: s

effect: each(i, count, unspecified(dptrs[i], sizes[i]))

cases:
  streams:
    include: [every-stream]
    where: queue.capturable
