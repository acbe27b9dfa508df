name: joins-and-waits
given:
  go: gate()
cases:
  join-of-a-gate:
    steps:
      - join(go)  #~ error: a thread, a callback or a process | `as:`
  wait-for-a-thread:
    steps:
      - thread: [hipDeviceSynchronize()]
        as: worker
      - wait(worker)  #~ error: a gate
  name-ahead-of-the-join:
    steps:
      - thread:
          - let:
              s: hipStreamCreate(_)
        as: maker
      - hipStreamSynchronize(s)  #~ error: `s` has no value here
  device-that-is-no-number:
    steps:
      - thread: [hipDeviceSynchronize()]
        device: go  #~ error: int
  no-threads:
    threads: 0  #~ error: cannot run on 0 threads
    steps: [hipDeviceSynchronize()]
  too-many:
    steps:
      - for: {i: 1001}
        steps:
          - thread: [hipDeviceSynchronize()]  #~ error: limit of 1000 threads and callbacks
            as: workers
