group: allocates-again
summary: Memory that was freed can be had again, and the blocks that stay live between keep their contents.
takes:
  - pointer: ptr  # where the new memory starts
  - bytes: bytes  # how long it is
  - kind: device

cases:
  freed-and-allocated:
    steps:
      - for: {round: 24}
        steps:
          - call
          - let:
              block: track($kind, $pointer, $bytes)
          - check: hipMemGetAddressRange(_, _, block).psize == block.size
          - verify(block)
          - if: round % 3 != 0
            steps:
              - hipHostFree(block) if $kind == pinned else hipFree(block)
    then: []
