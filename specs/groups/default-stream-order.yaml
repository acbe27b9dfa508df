group: default-stream-order
summary: A copy or fill that takes no stream waits for earlier work in the default stream, and is done once that is.
takes:
  - filled_earlier  # the call's source or destination, for earlier work to fill; neither pageable nor an array
  - destination: b  # the buffer that the call writes
  - stream: s       # the default stream: null, or hipStreamPerThread for an `_spt` function

# A case can have the earlier work fill another buffer, by replacing this.
given:
  filled_earlier: $filled_earlier

then:
  - hipStreamSynchronize($stream)
  - verify($destination)

cases:
  after-earlier-work:
    summary: The stream is held up, so a call that does not wait its turn runs ahead of the fill.
    before:
      - delay($stream, 2)
      - do: hipMemsetAsync(filled_earlier, 0xe1, filled_earlier.size, $stream)
        effect: fill(filled_earlier, 0xe1, filled_earlier.size)
  after-blocking-stream:
    summary: Work in the null stream waits for every blocking stream.
    given:
      producer: hipStreamCreate(_)
    before:
      - delay(producer, 2)
      - do: hipMemsetAsync(filled_earlier, 0xe1, filled_earlier.size, producer)
        effect: fill(filled_earlier, 0xe1, filled_earlier.size)
