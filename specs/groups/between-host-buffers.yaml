group: between-host-buffers
summary: A copy of a rectangle or box from host memory to host memory is done when the call returns, pinned or not.

cases:
  between-host-buffers:
    params: {from: [pinned, pageable], to: [pinned]}
    before:
      - delay(s, 2)
    then:
      - verify(b)
