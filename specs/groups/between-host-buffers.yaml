group: between-host-buffers
summary: A copy of a rectangle or box from host memory to host memory is done when the call returns, pinned or not.

cases:
  between-host-buffers:
    waive: {races: That the call waits is under test.}
    params: {from: [pinned, pageable], to: [pinned]}
    before:
      - delay(s, 2)
    then:
      - verify(b)
