api: hipStreamAttachMemAsync
summary: Says which streams may use an allocation of managed memory.
tags: [managed, stream]

params:
  attach: [hipMemAttachSingle, hipMemAttachGlobal]
  bytes: {all: 0, whole-size: 8KiB}

given:
  a: track(managed, hipMallocManaged(_, 8KiB, hipMemAttachHost), 8KiB)
  s: hipStreamCreate(_)

args:
  stream: s
  dev_ptr: a
  length: bytes
  flags: attach

then:
  - do: hipMemsetAsync(a + 100, 7, 4KiB, s)
    effect: fill(a + 100, 7, 4KiB)
  - hipStreamSynchronize(s)
  - verify(a)

include:
  - on-each-device
  - refuses-destroyed-stream

unobservable:
  do nothing: Attaching changes nothing on a device that shares managed memory with the host at all times.
  run early: Attaching changes no byte.
  run late: Attaching changes no byte.

cases:
  back-to-host:
    setup:
      - hipStreamAttachMemAsync(s, a, 0, hipMemAttachSingle)
    args: {flags: hipMemAttachHost}
    then:
      - hipStreamSynchronize(s)
      - write(a, 7, 100)
  null-stream:
    params: {attach: [hipMemAttachGlobal]}
    given: {s: null}
  streams:
    include: [every-stream]
    params: {attach: all}
    where: attach != hipMemAttachSingle or queue.capturable
  back-and-forth:
    steps:
      - for: {round: 12}
        steps:
          - call
          - do: hipMemsetAsync(a, round, 100, s)
            effect: fill(a, round, 100)
          - call: {flags: hipMemAttachHost}
          - hipStreamSynchronize(s)
          - verify(a)
    then: []
  outlives-its-stream:
    summary: Once the stream is destroyed, any stream may use the memory again.
    given:
      a: buffer(managed, 8KiB)
    then:
      - hipStreamSynchronize(s)
      - hipStreamDestroy(s)
      - hipDeviceSynchronize()
      - do: hipMemset(a, 7, 100)
        effect: fill(a, 7, 100)
  pageable-memory:
    requires:
      - attribute(hipDeviceAttributePageableMemoryAccess) == 1
    params: {bytes: [whole-size]}
    given:
      a: buffer(pageable, 8KiB)
    then:
      - hipStreamSynchronize(s)

negative:
  null-ptr:
    args: {dev_ptr: null}
    expect: hipErrorInvalidValue
  wrong-length:
    params: {wrong: [8KiB - 1, 8KiB + 1]}
    args: {length: wrong}
    expect: hipErrorInvalidValue
  wrong-flags:
    params: {wrong: [3, 8]}
    args: {flags: wrong}
    expect: hipErrorInvalidValue
  single-in-null-stream:
    args: {stream: null}
    expect: hipErrorInvalidValue
  pageable-with-no-length:
    given:
      other: buffer(pageable, 8KiB)
    args: {dev_ptr: other}
    expect: hipErrorInvalidValue
  no-flags:
    args: {flags: 0}
    expect: hipErrorInvalidValue
    bugs: [nvidia-attach-zero-flags]
