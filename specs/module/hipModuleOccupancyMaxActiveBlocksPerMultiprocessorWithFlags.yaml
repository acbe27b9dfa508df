api: hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags
summary: Says how many blocks of a kernel fit on one multiprocessor at a time, with flags.
extends: hipModuleOccupancyMaxActiveBlocksPerMultiprocessor.yaml
include: [occupancy-flags]

args:
  flags: hipOccupancyDefault
