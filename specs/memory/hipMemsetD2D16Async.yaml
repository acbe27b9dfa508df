api: hipMemsetD2D16Async
summary: Sets a rectangle of 16-bit elements to a value, in stream order. The width counts elements.
extends: hipMemsetD2D8Async.yaml

params:
  area:
    # HIP 7.2.4 is right only for several rows of up to 16 elements, so the named cases set such rows.
    inner: {columns: 13, rows: 5}
    wide: {columns: 37, rows: 5}

given: {element: 2, pattern: 0xa7c9}

known:
  amd and area.columns > 16:
    fails: data
    why: The width is taken for bytes when the work is sized, so the end of each row is left unset. Seen on HIP 7.2.4.

cases:
  own-pitch:
    params:
      step: {packed: 13}
  captured:
    known:
      amd:
        fails: data
        why: The node sets bytes, to the value's low byte. Seen on HIP 7.2.4.

negative:
  pitch-below-width:
    params:
      short: {by-one: 12}
    known:
      amd and short > 0: &width-for-bytes
        fails: hipSuccess
        why: The pitch in bytes is compared with the width in elements. Seen on HIP 7.2.4.
  width-above-pitch:
    known:
      amd: *width-for-bytes
