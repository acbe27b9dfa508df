api: hipOccupancyMaxPotentialClusterSize
summary: Says how many of a kernel's blocks one cluster can have.

params:
  threads: [64, 1024]

args:
  clusterSize: _
  f: kernel
  config:
    gridDim: {x: 64, y: 1, z: 1}
    blockDim: {x: threads, y: 1, z: 1}

# CUDA's guide gives 8 as the largest size for a kernel that has not asked for more.
then: &checks
  - check: clusterSize == 8

include:
  - asks-about-clusters: {output: clusterSize}
  - harmless-during-capture
  - repeatable: {checks: *checks}
