group: allocates-any-size
summary: Allocations of the sizes at which an allocator changes its method. Only their two ends are written.
takes:
  - sizes                         # the params of the case `sizes`
  - large: {bytes: [128MiB + 3]}  # those of `large`
  - pointer: ptr                  # where the new memory starts
  - bytes: bytes                  # how long it must be
  - kind: device

cases:
  sizes:
    params: $sizes
    then: &ends
      - let:
          range: hipMemGetAddressRange(_, _, $pointer + $bytes - 1)
      - check: range.pbase == $pointer and range.psize == $bytes
      - track($kind, $pointer, 4KiB)
      - track($kind, $pointer + $bytes - 4KiB, 4KiB)
  large:
    tags: [large]
    params: $large
    then: *ends
    waive: {given-back: Allocating this much again and again would take seconds.}
