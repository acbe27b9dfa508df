api: hipFreeAsync
summary: Gives memory back to its pool, in stream order.
include: [own-pool]

params:
  bytes: [4KiB, 1, 1MiB + 1]

given:
  s: hipStreamCreate(_)
  kept: hipMallocFromPoolAsync(_, 512, own, s)
  a: hipMallocFromPoolAsync(_, bytes, own, s)

args:
  dev_ptr: a
  stream: s

then:
  - hipStreamSynchronize(stream)
  - check: hipMemPoolGetAttribute(own, hipMemPoolAttrUsedMemCurrent, out(_, size_t)) == 512

cases:
  built-in-stream:
    params:
      which: {default: null, per-thread: hipStreamPerThread}
    given: {s: which}
  in-another-stream:
    given:
      other: hipStreamCreate(_)
    before:
      - hipStreamSynchronize(s)
    args: {stream: other}
  after-its-last-use:
    summary: Work that was queued earlier still has the memory, though another stream allocates meanwhile.
    params: {bytes: [200KiB]}
    given:
      source: buffer(pinned, bytes)
      b: buffer(pinned, bytes)
      other: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
    steps:
      - hipMemcpyAsync(a, source, bytes, hipMemcpyHostToDevice, s)
      - hipStreamSynchronize(s)
      - delay(s, 5)
      - do: hipMemcpyAsync(b, a, bytes, hipMemcpyDeviceToHost, s)
        effect: copy(b, source, bytes)
      - call
      - hipMemsetAsync(hipMallocFromPoolAsync(_, bytes, own, other), 0, bytes, other)
      - hipStreamSynchronize(other)
    then: []
  from-hipMalloc:
    given:
      a: hipMalloc(_, bytes)
    then:
      - hipDeviceSynchronize()
      - do: hipMemGetAddressRange(_, _, dev_ptr)
        expect: hipErrorNotFound
  null-ptr:
    args: {dev_ptr: null}
    expect:
      amd and not since(7, 0): hipErrorInvalidValue
      default: hipSuccess
    then: []

negative:
  pageable:
    given:
      other: buffer(pageable, 64)
    args: {dev_ptr: other}
    expect: hipErrorInvalidValue
  twice:
    before:
      - hipFreeAsync(a, s)
      - hipStreamSynchronize(s)
    expect: hipErrorInvalidValue
    bugs: [amd-pool-frees-twice]
  captured-but-not-the-graphs:
    summary: A graph can free only what a graph allocated.
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    expect: hipErrorInvalidValue
    bugs: [amd-captured-free-takes-any-memory]
  null-stream-during-capture:
    summary: The null stream would have to wait for the stream that is capturing.
    tags: [capture]
    before:
      - hipStreamBeginCapture(s, hipStreamCaptureModeGlobal)
    args: {stream: null}
    expect: hipErrorStreamCaptureImplicit
    bugs:
      - id: amd-null-stream-ignores-capture
        when: not since(6, 4)
      - amd-pool-null-stream-beside-capture

unobservable:
  run late: A late free only keeps the memory for longer.
