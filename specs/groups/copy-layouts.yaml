group: copy-layouts
summary: Where a box lies in two buffers that end with its last byte. A copy of a rectangle takes its first slice.
# Each pointer is `offset` bytes into its buffer, and the box is at `src` or `dst` from there.
# With `inferred`, the runtime is left to find out which end is on the host.
values:
  whole:
    {width: 37, height: 5, depth: 3, offset: 0, src: {x: 0, y: 0, z: 0}, dst: {x: 0, y: 0, z: 0}, inferred: false}
  inner:
    {width: 37, height: 5, depth: 3, offset: 3001, src: {x: 5, y: 2, z: 1}, dst: {x: 13, y: 3, z: 2}, inferred: false}
  aligned:
    {width: 48, height: 4, depth: 2, offset: 3072, src: {x: 32, y: 1, z: 2}, dst: {x: 16, y: 2, z: 1}, inferred: true}
