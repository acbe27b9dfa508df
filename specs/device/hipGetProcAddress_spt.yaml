api: hipGetProcAddress_spt
summary: Finds a function by name, by default in its variant for the per-thread default stream.
extends: hipGetProcAddress.yaml
include:
  - gives-entry-points: {pointer: pfn, per_thread: true}
