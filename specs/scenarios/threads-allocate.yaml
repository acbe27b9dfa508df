name: threads-allocate
summary: Threads that allocate and free at once each get memory of their own.
tags: [threads, allocation]

params:
  kind: [device, pinned, managed, pooled]

given:
  s: hipStreamCreateWithFlags(_, hipStreamNonBlocking)

cases:
  again-and-again:
    summary: An address that one thread has freed may go to another at once.
    params: {kind: all}
    threads: 4
    steps:
      - for: {round: 10}
        steps:
          - let: &allocated
              size: 256 * (round + 1)
              p: hipMalloc(_, size) if kind == device else hipHostMalloc(_, size, 0) if kind == pinned else
                 hipMallocManaged(_, size, hipMemAttachGlobal) if kind == managed else hipMallocAsync(_, size, s)
          - &freed hipHostFree(p) if kind == pinned else hipFreeAsync(p, s) if kind == pooled else hipFree(p)
  many-held:
    summary: Each allocation keeps its bytes and its record while the others come and go.
    params: {kind: all}
    threads: 4
    steps:
      - let: {held: []}
      - for: {round: 6}
        steps:
          - let: *allocated
          - let:
              held: held + [p]
      - hipStreamSynchronize(s)
      - for: {round: 6}
        steps:
          - track(kind, held[round], 256 * (round + 1))
          - if: kind == device
            steps:
              - let:
                  range: hipMemGetAddressRange(_, _, held[round] + 100)
              - check: range.pbase == held[round] and range.psize == 256 * (round + 1)
          - if: round % 2 == 1
            steps:
              - let:
                  p: held[round - 1]
              - verify(p)
              - *freed
  freed-by-another-thread:
    params: {kind: all}
    given:
      go: gate()
    steps:
      - for: {i: 4}
        steps:
          - let: {held: []}
          - for: {round: 6}
            steps:
              - let: *allocated
              - let:
                  held: held + [p]
          - thread:
              - wait(go)
              - for: {round: 6}
                steps:
                  - let:
                      p: held[round]
                  - *freed
                  - let: *allocated
            as: workers
      - open(go)
  from-one-pool:
    summary: The pool's count of the bytes in use misses no allocation and no release.
    tags: [pool]
    params:
      streams: {own: true, shared: false}
    given:
      properties:
        allocType: hipMemAllocationTypePinned
        location:
          type: hipMemLocationTypeDevice
          id: dev[0]
      pool: hipMemPoolCreate(_, properties)
      go: gate()
    steps:
      - for: {i: 4}
        steps:
          - let:
              queue: hipStreamCreateWithFlags(_, hipStreamNonBlocking) if streams else s
          - thread:
              - wait(go)
              - for: {round: 6}
                steps:
                  - let:
                      kept: hipMallocFromPoolAsync(_, 4KiB, pool, queue)
                  - hipFreeAsync(hipMallocFromPoolAsync(_, 4KiB, pool, queue), queue)
            as: workers
      - open(go)
      - join(workers)
      - hipDeviceSynchronize()
      - check: hipMemPoolGetAttribute(pool, hipMemPoolAttrUsedMemCurrent, out(0, uint64_t)) == 4 * 6 * 4KiB
