name: threads-copy
summary: Threads fill, copy and launch at once, each on bytes of its own. What one puts in a stream stays in order.
tags: [threads, memory]

params:
  queue:
    own: {own: true, handle: null}
    shared: {own: false, made: true, handle: null}
    null-stream: {own: false, made: false, handle: null}
    per-thread: {own: false, made: false, handle: hipStreamPerThread}
  host: [pageable, pinned]
  bytes: [1000]

given:
  shared: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
  go: gate()
  source: each(i, 4, buffer(host, 4 * bytes))
  first: each(i, 4, buffer(device, bytes))
  second: each(i, 4, buffer(device, bytes))
  result: each(i, 4, buffer(host, 4 * bytes))

cases:
  there-and-back:
    params:
      queue: all
      host: all
      bytes: [1000, 300KiB]
    where: bytes == 1000 or queue.own
    steps:
      - for: {i: 4}
        steps:
          - let: &chosen
              s: hipStreamCreateWithFlags(_, hipStreamNonBlocking) if queue.own else
                 shared if queue.made else queue.handle
          - thread:
              - wait(go)
              - for: {round: 4}
                steps:
                  - do: hipMemcpyAsync(first[i], source[i] + round * bytes, bytes, hipMemcpyHostToDevice, s)
                    effect: copy(first[i], source[i] + round * bytes, bytes)
                  - do: hipMemsetAsync(first[i] + 16, 4 * i + round, 100, s)
                    effect: fill(first[i] + 16, 4 * i + round, 100)
                  - do: hipMemcpyAsync(second[i], first[i], bytes, hipMemcpyDeviceToDevice, s)
                    effect: copy(second[i], first[i], bytes)
                  - do: hipMemcpyAsync(result[i] + round * bytes, second[i], bytes, hipMemcpyDeviceToHost, s)
                    effect: copy(result[i] + round * bytes, second[i], bytes)
              - hipStreamSynchronize(s)
              - verify(result[i])
            as: workers
      - open(go)
  synchronously:
    params:
      host: all
      bytes: [1000, 300KiB]
    steps:
      - for: {i: 4}
        steps:
          - thread:
              - wait(go)
              - for: {round: 4}
                steps:
                  - do: hipMemcpy(first[i], source[i] + round * bytes, bytes, hipMemcpyHostToDevice)
                    effect: copy(first[i], source[i] + round * bytes, bytes)
                  - do: hipMemset(first[i] + 16, 4 * i + round, 100)
                    effect: fill(first[i] + 16, 4 * i + round, 100)
                  - do: hipMemcpy(result[i] + round * bytes, first[i], bytes, hipMemcpyDeviceToHost)
                    effect: copy(result[i] + round * bytes, first[i], bytes)
                  - verify(result[i])
            as: workers
      - open(go)
  kernels:
    summary: Each launch has its own thread's arguments.
    requires: kernels
    params:
      queue: all
      host: [pinned]
    steps:
      - for: {i: 4}
        steps:
          - let: *chosen
          - thread:
              - wait(go)
              - for: {round: 4}
                steps:
                  - launch(s, fill, first[i] + 4 * round, 0x01020304 * (i + 1) + round, 100 + i)
                  - launch(s, square, result[i] + round * bytes, first[i], bytes - i)
              - hipStreamSynchronize(s)
              - verify(result[i])
            as: workers
      - open(go)
