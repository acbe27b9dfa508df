api: hipModuleOccupancyMaxPotentialBlockSizeWithFlags
summary: Suggests a block size for a kernel, and the least grid that fills the device with it, with flags.
extends: hipModuleOccupancyMaxPotentialBlockSize.yaml
include: [occupancy-flags]

args:
  flags: hipOccupancyDefault
