group: frees-a-mipmapped-array
summary: What holds for a function that frees the mipmapped array `chain`.

cases:
  gives-memory-back:
    summary: Another process on the GPU may spoil any round, so one is enough.
    steps:
      - let: {rose: false}
      - for: {round: 50}
        steps:
          - if: not rose
            steps:
              - let:
                  chain: hipMallocMipmappedArray(_, element, shape, 3, 0)
              - let:
                  while_held: hipMemGetInfo(_, _).free
              - call
              - let:
                  rose: hipMemGetInfo(_, _).free >= while_held + 64MiB
      - check: rose

negative:
  during-capture:
    given:
      s: hipStreamCreate(_)
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    expect: hipErrorStreamCaptureUnsupported
