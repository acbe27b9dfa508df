api: hipOccupancyMaxActiveClusters
summary: Says how many clusters of a kernel's blocks fit on the device at a time.

params:
  size: [2, 1, 4]
  threads: [1024, 512]

given:
  resident: >-
    attribute(hipDeviceAttributeMultiprocessorCount)
    * hipOccupancyMaxActiveBlocksPerMultiprocessor(_, kernel, threads, 0)

args:
  numClusters: _
  f: kernel
  config:
    gridDim: {x: 64, y: 1, z: 1}
    blockDim: {x: threads, y: 1, z: 1}
    attrs:
      - {id: hipLaunchAttributeClusterDimension, val: {clusterDim: {x: size, y: 1, z: 1}}}
    numAttrs: 1

# A cluster lies within one group of multiprocessors, so a few of those may be left over.
then: &checks
  - check: numClusters * size <= resident and numClusters * size > resident * 2 / 3

include:
  - asks-about-clusters: {output: numClusters}
  - harmless-during-capture
  - repeatable: {checks: *checks}

negative:
  grid-of-part-of-a-cluster:
    args: {config.gridDim.x: 63}
    expect: error
