group: box-sizes
summary: Boxes that pass the limits of a 16-bit counter in each dimension, and of a staging buffer.
# The source's rows are `gap` bytes longer than the box's, and the destination's twice that. So are their slices, in rows.
values:
  many-rows: {width: 4, height: 65539, depth: 2, gap: 0}
  many-slices: {width: 3, height: 1, depth: 65539, gap: 1}
  long-rows: {width: 65539, height: 2, depth: 2, gap: 1}
  over-1MiB: {width: 132, height: 127, depth: 67, gap: 4}
