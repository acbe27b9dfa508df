group: frees-a-mipmapped-array
summary: What holds for a function that frees the mipmapped array `chain`.

cases:
  gives-memory-back:
    summary: Another process on the GPU would disturb this.
    tags: [sole-user]
    given:
      chain: hipMallocMipmappedArray(_, element, shape, 3, 0)
      while_held: hipMemGetInfo(_, _).free
    then:
      - check: hipMemGetInfo(_, _).free >= while_held + 64MiB

negative:
  during-capture:
    given:
      s: hipStreamCreate(_)
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    expect: hipErrorStreamCaptureUnsupported
