name: races
given:
  a: buffer(device, 64)
  b: buffer(pinned, 64)
  one: hipStreamCreateWithFlags(_, hipStreamNonBlocking)
  two: hipStreamCreate(_)
  link: hipEventCreate(_)
  barrier: gate()
declare: hipError_t hipExtMystery(int how);
cases:
  two-streams:
    steps:
      - do: hipMemsetAsync(a, 1, 64, one)
        effect: fill(a, 1, 64)
      - do: hipMemcpyAsync(b, a, 64, hipMemcpyDefault, two)
#~ warning: a race on `a` | line 13 writes it | line 15 reads it | `hipEventRecord(e, one)` and `hipStreamWaitEvent(two, e, 0)`
        effect: copy(b, a, 64)
  recorded-too-soon:
    steps:
      - hipEventRecord(link, one)
      - launch(one, fill, a, 1, 16)
      - hipStreamWaitEvent(two, link, 0)
      - launch(two, fill, a + 60, 2, 1)  #~ warning: a race on `a`
  verified-too-soon:
    steps:
      - do: hipMemset(a, 1, 64)
        effect: fill(a, 1, 64)
      - hipStreamSynchronize(one)
      - verify(a)  #~ warning: `hipStreamSynchronize(null)`
  written-too-soon:
    steps:
      - do: hipMemcpyAsync(a, b, 64, hipMemcpyDefault, one)
        effect: copy(a, b, 64)
      - hipStreamDestroy(one)
      - write(b, 0)  #~ warning: a race on `b` | `hipStreamSynchronize(one)`
  pageable-behind-host-work:
    given:
      b: buffer(pageable, 64)
    steps:
      - launch(one, host_fill, b, 1, 16)
      - do: hipMemcpyAsync(a, b, 64, hipMemcpyDefault, one)  #~ warning: pageable memory as soon as it is called
        effect: copy(a, b, 64)
  after-a-free:
    steps:
      - hipFree(a)
      - launch(one, fill, a, 1, 16)  #~ warning: writes `a` after | frees it
  freed-in-another-stream:
    given:
      a: buffer(pooled, 64)
    steps:
      - launch(one, fill, a, 1, 16)
      - hipFreeAsync(a, two)  #~ warning: a race on `a` | frees it
  two-branches:
    given:
      g: hipGraphCreate(_, 0)
    steps:
      - do: hipGraphAddMemcpyNode1D(_, g, null, 0, a, b, 64, hipMemcpyDefault)
        effect: copy(a, b, 64)
      - do: hipGraphAddMemcpyNode1D(_, g, null, 0, b, a, 64, hipMemcpyDefault)  #~ warning: as launched at line | depend on the other
        effect: copy(b, a, 64)
      - hipGraphLaunch(hipGraphInstantiateWithFlags(_, g, 0), one)
  two-threads:
    steps:
      - thread:
          - write(b, 1)  #~ warning: a race on `b` | `join`
        as: other
      - write(b, 2)
      - hipDeviceSynchronize()
  overlapping-rows:
    given:
      p: pitched(device, 32, 4)
    steps:
      - do: hipMemset2DAsync(p, p.pitch, 1, 17, 4, one)
        effect: fill2d(p, p.pitch, 1, 17, 4)
      - do: hipMemset2DAsync(p + p.pitch + 16, p.pitch, 2, 16, 1, two)  #~ warning: a race on `p`
        effect: fill2d(p + p.pitch + 16, p.pitch, 2, 16, 1)

  # None of these gets a warning.
  columns-side-by-side:
    given:
      p: pitched(device, 32, 4)
    steps:
      - do: hipMemset2DAsync(p, p.pitch, 1, 16, 4, one)
        effect: fill2d(p, p.pitch, 1, 16, 4)
      - do: hipMemset2DAsync(p + 16, p.pitch, 2, 16, 4, two)
        effect: fill2d(p + 16, p.pitch, 2, 16, 4)
  by-the-null-stream:
    steps:
      - launch(two, fill, a, 1, 16)
      - do: hipMemcpy(b, a, 64, hipMemcpyDefault)
        effect: copy(b, a, 64)
      - verify(b)
      - launch(two, fill, a, 2, 16)
      - hipFree(a)
  behind-a-gate:
    steps:
      - hold(one, barrier)
      - hipEventRecord(link, one)
      - hipStreamWaitEvent(two, link, 0)
      - launch(two, host_fill, b, 1, 16)
      - write(b, 1)
      - open(barrier)
  threads-in-turn:
    steps:
      - thread:
          - wait(barrier)
          - hipStreamSynchronize(one)
          - verify(a)
        as: other
      - launch(one, fill, a, 1, 16)
      - open(barrier)
      - join(other)
      - launch(two, fill, a, 2, 16)
  a-callback-in-its-turn:
    steps:
      - callback:
          - write(b, 2)
        as: work
      - launch(one, host_fill, b, 1, 16)
      - hipLaunchHostFunc(one, work.function, work.data)
      - launch(one, host_fill, b, 3, 16)
      - hipStreamSynchronize(one)
      - verify(b)
  across-an-unknown-call:
    steps:
      - launch(one, fill, a, 1, 16)
      - hipExtMystery(1)
      - verify(a)
  one-branch-or-the-other:
    steps:
      - if: since(7, 0)
        steps:
          - launch(one, fill, a, 1, 16)
      - if: not since(7, 0)
        steps:
          - launch(two, fill, a, 1, 16)
  waived:
    waive: {races: Both streams store the same words.}
    steps:
      - launch(one, fill, a, 1, 16)
      - launch(two, fill, a, 1, 16)
