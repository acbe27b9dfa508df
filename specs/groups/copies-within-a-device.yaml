group: copies-within-a-device
summary: A copy that takes no stream and stays on one device makes the host wait only if the memory asks for that.
takes:
  - params: {}      # the cases' params, if the first values do not pick device memory for both ends
  - bugs: []        # the known bugs of `synchronous-memory`
  - source: a       # the buffer that the call reads
  - destination: b  # the buffer that the call writes
  - stream: s       # the default stream: null, or hipStreamPerThread for an `_spt` function

cases:
  host-does-not-wait:
    params: $params
    given:
      barrier: gate()
    steps: &held
      - hold($stream, barrier)
      - call
      - open(barrier)
  synchronous-memory:
    summary: With HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS set on both ends, the bytes have arrived when the call returns.
    params: $params
    given:
      enabled: buffer(pageable, 4)
    setup:
      - write(enabled, 1, 1, 4)
      - hipPointerSetAttribute(enabled, HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS, $source)
      - hipPointerSetAttribute(enabled, HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS, $destination)
    steps:
      # AMD's is long enough for its known bugs to show on a loaded machine.
      - delay($stream, 300 if amd and not sim else 5)
      - call
      - hipStreamQuery($stream)
      - verify($destination)
    bugs: $bugs
  no-longer-synchronous:
    summary: The attribute is set and then cleared.
    params: $params
    given:
      barrier: gate()
      enabled: buffer(pageable, 4)
    setup:
      - for: {round: 2}
        steps:
          - write(enabled, 1 - round, 1, 4)
          - hipPointerSetAttribute(enabled, HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS, $source)
          - hipPointerSetAttribute(enabled, HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS, $destination)
    steps: *held
