group: frees-a-mipmapped-array
summary: What holds for a function that frees the mipmapped array `chain`.

cases:
  gives-memory-back:
    summary: The array is large enough for the check `given-back` to see.
    given:
      chain: hipMallocMipmappedArray(_, element, shape, 3, 0)

negative:
  during-capture:
    given:
      s: hipStreamCreate(_)
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    expect: hipErrorStreamCaptureUnsupported
