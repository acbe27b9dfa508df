name: callbacks-block
summary: A callback sees the work before it, and keeps the work after it waiting for as long as it runs.
tags: [threads, stream]

params:
  form: {host-function: 0, stream-callback: 1, host-node: 2}

given:
  s: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
  d: buffer(device, 256)
  earlier: buffer(pinned, 256)
  later: buffer(pinned, 256)
  arrived: gate()
  go: gate()

cases:
  between-two-copies:
    params: {form: all}
    steps:
      - callback:
          - verify(earlier)
          - open(arrived)
          - wait(go)
          - verify(later)
          - write(earlier, 9, 256)
        as: work
      - delay(s, 2)
      - do: hipMemcpyAsync(earlier, d, 256, hipMemcpyDeviceToHost, s)
        effect: copy(earlier, d, 256)
      - &queued
        if: true
        steps:
          - if: form < 2
            steps:
              - hipLaunchHostFunc(s, work.function, work.data) if form == 0 else
                hipStreamAddCallback(s, work.function, work.data, 0)
          - if: form == 2
            steps:
              - let:
                  graph: hipGraphCreate(_, 0)
                  node: {fn: work.function, userData: work.data}
              - hipGraphAddHostNode(_, graph, null, 0, node)
              - hipGraphLaunch(hipGraphInstantiate(_, graph, null, null, 0), s)
      - hipMemcpyAsync(d, earlier, 256, hipMemcpyHostToDevice, s)
      - hipMemcpyAsync(later, d, 256, hipMemcpyDeviceToHost, s)
      - wait(arrived)
      - do: hipStreamQuery(s)
        expect: hipErrorNotReady
      - open(go)
      - join(work)
      - effect:
          - copy(d, earlier, 256)
          - copy(later, d, 256)
  until-a-thread-has-called-hip:
    summary: A callback may not call HIP, so it waits for a thread that does. No lock of the runtime's keeps that out.
    params: {form: all}
    bugs:
      - id: amd-query-blocks-behind-a-wait
        when: form == 2
    steps:
      - thread:
          - wait(arrived)
          - hipEventDestroy(hipEventCreate(_))
          - check: hipStreamGetFlags(s, _) == hipStreamNonBlocking
          - do: hipStreamQuery(s)
            expect: hipErrorNotReady
          - open(go)
        as: helper
      - callback:
          - open(arrived)
          - wait(go)
        as: work
      - *queued
      - hipStreamSynchronize(s)
  added-by-many-threads:
    summary: Each runs exactly once, and sees the copy that its own thread queued ahead of it.
    params:
      form: all
      shared: [false, true]
    given:
      common: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
      copies: each(i, 12, buffer(pinned, 64))
    steps:
      - for: {i: 4}
        steps:
          - let:
              s: common if shared else hipStreamCreateWithFlags(_, hipStreamNonBlocking)
          - thread:
              - wait(go)
              - for: {round: 3}
                steps:
                  - let:
                      own: copies[3 * i + round]
                  - do: hipMemcpyAsync(own, d + 16 * i + round, 64, hipMemcpyDeviceToHost, s)
                    effect: copy(own, d + 16 * i + round, 64)
                  - callback: [verify(own)]
                    as: work
                  - *queued
            as: workers
      - open(go)
  calls-hip:
    summary: Whether or not a stream callback's calls are permitted, they return, and the stream goes on.
    differs: CUDA permits a callback no call that needs a device. HIP forbids calls only to a host function.
    steps:
      - callback:
          - check: hipGetDeviceCount(_) == device_count
          - do: hipEventCreate(_)
            expect: {nvidia: error, default: hipSuccess}
        as: work
      - hipStreamAddCallback(s, work.function, work.data, 0)
      - do: hipMemcpyAsync(later, d, 256, hipMemcpyDeviceToHost, s)
        effect: copy(later, d, 256)
      - hipStreamSynchronize(s)
      - hipPeekAtLastError()
