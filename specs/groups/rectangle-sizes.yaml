group: rectangle-sizes
summary: Rectangles that pass the limits of a 16-bit counter, of a copy engine's pitch, and of a staging buffer.
# The rows of the source and of the destination are `src` and `dst` bytes apart.
values:
  many-rows: {width: 4, height: 65539, src: 8, dst: 12}
  many-odd-rows: {width: 3, height: 65539, src: 5, dst: 7}
  long-rows: {width: 65539, height: 3, src: 65541, dst: 65543}
  long-pitches: {width: 12, height: 2, src: 512KiB + 4, dst: 512KiB + 8}
  over-1MiB: {width: 1027, height: 1031, src: 1029, dst: 1028}
  packed: {width: 1024, height: 1025, src: 1024, dst: 1024}
