api: hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags
summary: Says how many blocks of a host function's kernel fit on one multiprocessor at a time, with flags.
extends: hipOccupancyMaxActiveBlocksPerMultiprocessor.yaml
include: [occupancy-flags]

args:
  flags: hipOccupancyDefault
